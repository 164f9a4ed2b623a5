/* FINDLOC. */
#include "intrinsics/arguments.h"
#include "intrinsics/character.h"
#include "intrinsics/convert.h"
#include "intrinsics/reduction.h"

#include <string.h>

/* Room for a number of any type. */
typedef union number {
  ABIES_ALIGNED(16) int32_t integer4;
  float real4[2];
  double real8[2];
  long double real10[2];
} number;

typedef struct finder finder;
struct finder {
  abies_reduction base;
  bool (*matches)(const finder *, const char *element);
  const abies_descriptor *array, *value;
  int array_type, type; /* the second is that in which numbers are compared */
  number wanted;
  bool back;
  int64_t found;
};

static bool integer4_matches(const finder *f, const char *element) {
  return *(const int32_t *)element == f->wanted.integer4;
}

static bool real4_matches(const finder *f, const char *element) {
  return *(const float *)element == f->wanted.real4[0];
}

static bool real8_matches(const finder *f, const char *element) {
  return *(const double *)element == f->wanted.real8[0];
}

static bool bytes_match(const finder *f, const char *element) {
  return memcmp(element, &f->wanted, (size_t)f->array->elem_len) == 0;
}

static bool logical_matches(const finder *f, const char *element) {
  return abies_load_logical(element, f->array->elem_len) ==
         abies_load_logical(f->value->base, f->value->elem_len);
}

static bool character_matches(const finder *f, const char *element) {
  return abies_compare_characters(element, f->array->elem_len, f->value->base, f->value->elem_len,
                                  abies_kind_of(f->array_type)) == 0;
}

/* Parts that a type lacks are zero on both sides. */
static bool converted_matches(const finder *f, const char *element) {
  number x;
  memset(&x, 0, sizeof x);
  abies_convert(&x, f->type, element, f->array_type);
  const number *y = &f->wanted;
  if (abies_category_of(f->type) < ABIES_CATEGORY_REAL)
    return memcmp(&x, y, (size_t)abies_kind_of(f->type)) == 0;
  switch (abies_kind_of(f->type)) {
  case 4:
    return x.real4[0] == y->real4[0] && x.real4[1] == y->real4[1];
  case 8:
    return x.real8[0] == y->real8[0] && x.real8[1] == y->real8[1];
  default:
    return x.real10[0] == y->real10[0] && x.real10[1] == y->real10[1];
  }
}

static inline int64_t scan(const finder *f, bool (*matches)(const finder *, const char *),
                           const char *first, int64_t count, int64_t stride) {
  const int64_t step = f->back ? -1 : 1;
  for (int64_t i = f->back ? count - 1 : 0; count > 0; --count, i += step)
    if (matches(f, first + i * stride))
      return i;
  return -1;
}

static bool add(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  finder *f = (finder *)r;
  int64_t i; /* The first two cases let the compiler inline the comparison. */
  if (f->matches == integer4_matches)
    i = scan(f, integer4_matches, first, count, stride);
  else if (f->matches == real8_matches)
    i = scan(f, real8_matches, first, count, stride);
  else
    i = scan(f, f->matches, first, count, stride);
  if (i >= 0)
    f->found = r->position + i;
  return i < 0 || f->back;
}

static void start(abies_reduction *r) { ((finder *)r)->found = -1; }

static void finish(abies_reduction *r, void *result) { *(int64_t *)result = ((finder *)r)->found; }

static void prepare_for_numbers(finder *f) {
  f->type = abies_common_type(f->array_type, f->value->type);
  if (!abies_is_convertible(f->array_type))
    abies_unsupported_type("FINDLOC", f->array, f->base.file, f->base.line);
  if (!abies_is_convertible(f->value->type))
    abies_unsupported_type("FINDLOC", f->value, f->base.file, f->base.line);
  const enum abies_category category = abies_category_of(f->type);
  if (category >= ABIES_CATEGORY_REAL && abies_kind_of(f->type) < 4)
    f->type = abies_type_code(category, 4);
  memset(&f->wanted, 0, sizeof f->wanted);
  abies_convert(&f->wanted, f->type, f->value->base, abies_canonical_type(f->value->type));
  f->matches = converted_matches;
  if (f->type != f->array_type)
    return;
  if (category < ABIES_CATEGORY_REAL)
    f->matches = f->array->elem_len == 4 ? integer4_matches : bytes_match;
  else if (f->type == ABIES_REAL4)
    f->matches = real4_matches;
  else if (f->type == ABIES_REAL8)
    f->matches = real8_matches;
}

static void find(abies_descriptor *result, const abies_descriptor *array,
                 const abies_descriptor *value, int kind, const int32_t *dim,
                 const abies_descriptor *mask, bool back, const char *file, int line) {
  finder f = {.base = {start, add, finish, "FINDLOC", file, line, 0},
              .array = array,
              .value = value,
              .array_type = abies_canonical_type(array->type),
              .back = back};
  if (abies_category_of(array->type) == ABIES_CATEGORY_CHARACTER)
    f.matches = character_matches;
  else if (abies_category_of(array->type) == ABIES_CATEGORY_LOGICAL)
    f.matches = logical_matches;
  else
    prepare_for_numbers(&f);
  abies_locate(&f.base, result, kind, array, dim, mask);
}

void _FortranAFindloc(abies_descriptor *result, const abies_descriptor *array,
                      const abies_descriptor *value, int32_t kind, const char *file, int32_t line,
                      const abies_descriptor *mask, bool back) {
  find(result, array, value, kind, NULL, mask, back, file, line);
}

void _FortranAFindlocDim(abies_descriptor *result, const abies_descriptor *array,
                         const abies_descriptor *value, int32_t kind, int32_t dim, const char *file,
                         int32_t line, const abies_descriptor *mask, bool back) {
  find(result, array, value, kind, &dim, mask, back, file, line);
}
