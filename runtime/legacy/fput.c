/* FPUT: writes one byte to standard output. */
#include "legacy/legacy.h"

#include "io/bytes.h"

int32_t fput_(const char *text, size_t length) {
  return length > 0 ? abies_put_byte(ABIES_OUTPUT_UNIT, *text) : 0;
}
