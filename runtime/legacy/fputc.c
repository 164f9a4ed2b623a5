/* FPUTC: writes one byte to a unit. */
#include "legacy/legacy.h"

#include "io/bytes.h"

int32_t fputc_(const int32_t *unit, const char *text, size_t length) {
  return length > 0 ? abies_put_byte(*unit, *text) : 0;
}
