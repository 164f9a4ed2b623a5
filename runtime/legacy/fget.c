/* FGET: reads one byte from standard input. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "io/bytes.h"

int32_t fget_(char *text, size_t length) {
  char byte = ' ';
  const int32_t status = abies_get_byte(ABIES_INPUT_UNIT, &byte);
  abies_set_string(text, length, &byte, 1);
  return status;
}
