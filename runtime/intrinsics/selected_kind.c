/* The SELECTED_*_KIND functions. They name the front end's kinds, whatever the C target has. */
#include "core/descriptor.h"

#include <ctype.h>
#include <string.h>

static bool is_name(const char *text, int64_t length, const char *name) {
  while (length > 0 && text[length - 1] == ' ')
    --length;
  if ((size_t)length != strlen(name))
    return false;
  for (int64_t i = 0; i < length; ++i)
    if (toupper((unsigned char)text[i]) != name[i])
      return false;
  return true;
}

int32_t _FortranASelectedCharKind(const char *file, int32_t line, const char *name,
                                  int64_t length) {
  (void)file, (void)line;
  if (is_name(name, length, "ASCII") || is_name(name, length, "DEFAULT"))
    return 1;
  if (is_name(name, length, "UCS-2"))
    return 2;
  return is_name(name, length, "ISO_10646") || is_name(name, length, "UCS-4") ? 4 : -1;
}

int32_t _FortranASelectedIntKind(const char *file, int32_t line, const void *range, int32_t kind) {
  (void)file, (void)line;
  static const int ranges[] = {2, 4, 9, 18, 38};
  for (int i = 0; i < 5; ++i)
    if (abies_load_integer(range, kind) <= ranges[i])
      return 1 << i;
  return -1;
}

int32_t _FortranASelectedLogicalKind(const char *file, int32_t line, const void *bits,
                                     int32_t kind) {
  (void)file, (void)line;
  for (int bytes = 1; bytes <= 8; bytes *= 2)
    if (abies_load_integer(bits, kind) <= 8 * bytes)
      return bytes;
  return -1;
}

/* Each argument is null if absent. */
int32_t _FortranASelectedRealKind(const char *file, int32_t line, const void *precision,
                                  int32_t precision_kind, const void *range, int32_t range_kind,
                                  const void *radix, int32_t radix_kind) {
  (void)file, (void)line;
  enum {
    NO_PRECISION = -1,
    NO_RANGE = -2,
    NEITHER = -3,
    NO_RADIX = -5,
    MOST_DIGITS = 33,
    WIDEST_RANGE = 4931
  };
  static const struct {
    int kind, precision, range;
  } kinds[] = {{2, 3, 4},
               {3, 2, 37},
               {4, 6, 37},
               {8, 15, 307},
               {10, 18, WIDEST_RANGE},
               {16, MOST_DIGITS, WIDEST_RANGE}};
  if (radix && abies_load_integer(radix, radix_kind) != 2)
    return NO_RADIX;
  const int64_t p = precision ? abies_load_integer(precision, precision_kind) : 0;
  const int64_t r = range ? abies_load_integer(range, range_kind) : 0;
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; ++i)
    if (p <= kinds[i].precision && r <= kinds[i].range)
      return kinds[i].kind;
  return p <= MOST_DIGITS ? NO_RANGE : r <= WIDEST_RANGE ? NO_PRECISION : NEITHER;
}
