/* Conversion to kind 16. */
#include "quad/widen.h"

#include "intrinsics/convert.h"
#include "memory/storage.h"

#include <string.h>

#if ABIES_HAS_REAL16

static abies_real16 widen_part(const char *part, enum abies_category category, int kind) {
  if (category == ABIES_CATEGORY_INTEGER || category == ABIES_CATEGORY_UNSIGNED) {
    abies_int128 whole = 0;
    abies_convert(&whole, ABIES_INTEGER16, part, abies_type_code(category, kind));
    return category == ABIES_CATEGORY_INTEGER ? (abies_real16)whole
                                              : (abies_real16)(abies_uint128)whole;
  }
  if (kind == 16)
    return *(const abies_real16 *)(const void *)part;
#if ABIES_HAS_REAL10
  if (kind == 10)
    return *(const abies_real10 *)(const void *)part;
#endif
  double real;
  abies_convert(&real, ABIES_REAL8, part, abies_type_code(ABIES_CATEGORY_REAL, kind));
  return real;
}

abies_complex16 abies_widen(const void *number, int type_code) {
  const enum abies_category category = abies_category_of(type_code);
  const int kind = abies_kind_of(type_code);
  abies_complex16 wide = {widen_part(number, category, kind), 0};
  if (category == ABIES_CATEGORY_COMPLEX)
    wide.im = widen_part((const char *)number + abies_type_bytes(type_code) / 2, category, kind);
  return wide;
}

void *abies_widen_array(abies_descriptor *wide, const abies_descriptor *array, int type_code,
                        const char *file, int line) {
  abies_copy_descriptor(wide, array);
  if (array->type == type_code && abies_is_contiguous(array))
    return NULL;
  wide->type = (int8_t)type_code;
  wide->elem_len = abies_type_bytes(type_code);
  abies_allocate_or_crash(wide, file, line);
  abies_cursor in;
  abies_cursor_start(&in, array);
  for (int64_t i = 0, count = abies_element_count(array); i < count; ++i, abies_cursor_next(&in)) {
    const abies_complex16 value = abies_widen(in.at, array->type);
    memcpy((char *)wide->base + i * wide->elem_len, &value, (size_t)wide->elem_len);
  }
  return wide->base;
}

#endif
