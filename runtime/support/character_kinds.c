/* Conversion between kinds of character, which keeps the low bits of each code. */
#include "include/abies.h"

void abies_convert_characters(void *to, int to_kind, const void *from, int from_kind,
                              int64_t count) {
  for (int64_t index = 0; index < count; ++index) {
    uint32_t code = 0;
    abies_move(&code, (const char *)from + index * from_kind, from_kind);
    abies_move((char *)to + index * to_kind, &code, to_kind);
  }
}
