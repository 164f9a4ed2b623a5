/* FGETC: reads one byte from a unit. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "io/bytes.h"

int32_t fgetc_(const int32_t *unit, char *text, size_t length) {
  char byte = ' ';
  const int32_t status = abies_get_byte(*unit, &byte);
  abies_set_string(text, length, &byte, 1);
  return status;
}
