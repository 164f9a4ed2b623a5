/* Conversion between numeric types, through the widest of each category. */
#include "intrinsics/convert.h"

#include "core/error.h"
#include "include/abies_math.h"
#include "memory/copy.h"

#if ABIES_HAS_INTEGER16
typedef abies_int128 widest_integer;
typedef abies_uint128 widest_unsigned;
#else
typedef int64_t widest_integer;
typedef uint64_t widest_unsigned;
#endif
#if ABIES_HAS_REAL10
typedef long double widest_real;
#else
typedef double widest_real;
#endif

static bool is_floating(enum abies_category category) {
  return category == ABIES_CATEGORY_REAL || category == ABIES_CATEGORY_COMPLEX;
}

int abies_common_type(int x, int y) {
  const enum abies_category a = abies_category_of(x), b = abies_category_of(y);
  const int a_kind = is_floating(b) && !is_floating(a) ? 0 : abies_kind_of(x);
  const int b_kind = is_floating(a) && !is_floating(b) ? 0 : abies_kind_of(y);
  return abies_type_code(a > b ? a : b, a_kind > b_kind ? a_kind : b_kind);
}

bool abies_is_convertible(int type_code) {
  const int kind = abies_kind_of(type_code);
  if (is_floating(abies_category_of(type_code)))
    return kind <= 8 || (kind == 10 && ABIES_HAS_REAL10);
  return kind > 0 && (kind <= 8 || ABIES_HAS_INTEGER16);
}

static widest_integer load_integer(const void *from, enum abies_category category, int kind) {
  if (category == ABIES_CATEGORY_LOGICAL)
    return abies_load_logical(from, kind);
  if (category == ABIES_CATEGORY_INTEGER && kind <= 8)
    return abies_load_integer(from, kind);
  widest_integer value = 0;
  memcpy(&value, from, (size_t)kind);
  return value;
}

static widest_real load_real(const void *from, int kind, int part) {
  switch (kind) {
  case 2:
    return abies_real2_to_float(((const uint16_t *)from)[part]);
  case 3:
    return abies_real3_to_float(((const uint16_t *)from)[part]);
  case 4:
    return ((const float *)from)[part];
  case 8:
    return ((const double *)from)[part];
  default:
    return ((const widest_real *)from)[part];
  }
}

static void store_real(void *to, int kind, int part, widest_real value) {
  switch (kind) {
  case 2:
    ((uint16_t *)to)[part] = abies_real2_from_double((double)value);
    break;
  case 3:
    ((uint16_t *)to)[part] = abies_real3_from_double((double)value);
    break;
  case 4:
    ((float *)to)[part] = (float)value;
    break;
  case 8:
    ((double *)to)[part] = (double)value;
    break;
  default:
    ((widest_real *)to)[part] = value;
  }
}

void abies_convert(void *to, int to_type, const void *from, int from_type) {
  const enum abies_category source = abies_category_of(from_type),
                            target = abies_category_of(to_type);
  const int source_kind = abies_kind_of(from_type), target_kind = abies_kind_of(to_type);
  widest_real re;
  if (is_floating(source)) {
    re = load_real(from, source_kind, 0);
  } else {
    const widest_integer value = load_integer(from, source, source_kind);
    if (!is_floating(target)) {
      memcpy(to, &value, (size_t)target_kind);
      return;
    }
    if (source == ABIES_CATEGORY_UNSIGNED)
      re = (widest_real)(widest_unsigned)value;
    else
      re = source_kind <= 8 ? (widest_real)(int64_t)value : (widest_real)value;
  }
  store_real(to, target_kind, 0, re);
  if (target == ABIES_CATEGORY_COMPLEX)
    store_real(to, target_kind, 1, source == target ? load_real(from, source_kind, 1) : 0);
}

void *abies_converted_copy(const abies_descriptor *array, int type_code, const char *file,
                           int line) {
  const int64_t count = abies_element_count(array), bytes = abies_type_bytes(type_code);
  const int from_type = abies_canonical_type(array->type);
  char *copy = abies_malloc((size_t)(count * bytes), file, line);
  abies_cursor in;
  abies_cursor_start(&in, array);
  if (from_type == type_code) {
    const abies_dim dim = {1, count, bytes};
    abies_cursor out;
    abies_cursor_start_at(&out, copy, &dim, 1);
    abies_copy_between(&out, &in, count, bytes);
  } else if (from_type == ABIES_REAL4 && type_code == ABIES_REAL8) {
    for (int64_t i = 0; i < count; ++i, abies_cursor_next(&in))
      ((double *)(void *)copy)[i] = *(const float *)(void *)in.at;
  } else {
    for (int64_t i = 0; i < count; ++i, abies_cursor_next(&in))
      abies_convert(copy + i * bytes, type_code, in.at, from_type);
  }
  return copy;
}
