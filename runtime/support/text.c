/* Comparison of strings, and conversion between kinds of character. */
#include "include/abies.h"

#include <string.h>

static int8_t compare_with_blanks(const char *text, int64_t begin, int64_t end) {
  for (int64_t index = begin; index < end; ++index)
    if (text[index] != ' ')
      return (unsigned char)text[index] < ' ' ? -1 : 1;
  return 0;
}

int8_t abies_compare_long_text(const char *a, int64_t a_length, const char *b, int64_t b_length) {
  const int64_t shorter = abies_max_i64(abies_min_i64(a_length, b_length), 0);
  const int order = shorter > 0 ? memcmp(a, b, (size_t)shorter) : 0;
  if (order != 0)
    return order < 0 ? -1 : 1;
  return (int8_t)(compare_with_blanks(a, shorter, a_length) -
                  compare_with_blanks(b, shorter, b_length));
}

/* Keeps the low bits of each code. */
void abies_convert_characters(void *to, int to_kind, const void *from, int from_kind,
                              int64_t count) {
  for (int64_t index = 0; index < count; ++index) {
    uint32_t code = 0;
    abies_move(&code, (const char *)from + index * from_kind, from_kind);
    abies_move((char *)to + index * to_kind, &code, to_kind);
  }
}
