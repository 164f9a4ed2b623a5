/* MAXVAL, MINVAL, MAXLOC and MINLOC. All four search for an element; they differ in what they keep.
 */
#include "intrinsics/extremum.h"

#include "intrinsics/character.h"
#include "intrinsics/kinds.h"
#include "memory/storage.h"

#include <math.h>

#define IS_NAN(x) false
#define RESULT INTEGER

#define CATEGORY Integer
#define VALUE INTEGER
#define HIGHEST (INTEGER)((UNSIGNED) - 1 >> 1)
#define LOWEST (-HIGHEST - 1)
#define KIND 1
#include "intrinsics/extremum.inc"
#define KIND 2
#include "intrinsics/extremum.inc"
#define KIND 4
#include "intrinsics/extremum.inc"
#define KIND 8
#include "intrinsics/extremum.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/extremum.inc"
#endif
#undef CATEGORY
#undef VALUE
#undef HIGHEST
#undef LOWEST

#define CATEGORY Unsigned
#define VALUE UNSIGNED
#define HIGHEST (UNSIGNED) - 1
#define LOWEST 0
#define KIND 1
#include "intrinsics/extremum.inc"
#define KIND 2
#include "intrinsics/extremum.inc"
#define KIND 4
#include "intrinsics/extremum.inc"
#define KIND 8
#include "intrinsics/extremum.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/extremum.inc"
#endif
#undef CATEGORY
#undef VALUE
#undef HIGHEST
#undef LOWEST
#undef IS_NAN
#undef RESULT

#define IS_NAN(x) isnan(x)
#define RESULT REAL
#define CATEGORY Real
#define VALUE REAL
#define HIGHEST LIMIT(MAX)
#define LOWEST (-HIGHEST)
#define KIND 4
#include "intrinsics/extremum.inc"
#define KIND 8
#include "intrinsics/extremum.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/extremum.inc"
#endif

static bool search_characters(abies_reduction *r, const char *first, int64_t count,
                              int64_t stride) {
  search *s = (search *)r;
  const int64_t bytes = s->array->elem_len;
  const int kind = abies_kind_of(s->array->type);
  for (int64_t i = 0; i < count; ++i) {
    const char *element = first + i * stride;
    if (s->best_position >= 0) {
      const int order = abies_compare_characters(element, bytes, s->best, bytes, kind);
      if (order == 0 ? !s->back : (order > 0) != s->largest)
        continue;
    }
    s->best = element;
    s->best_position = r->position + i;
  }
  return true;
}

static const searcher character_searcher = {search_characters, NULL};

static const searcher *searcher_for(const char *name, const abies_descriptor *array,
                                    const char *file, int line) {
  static const searcher *const searchers[ABIES_UNSIGNED16 + 1] = {
      [ABIES_INTEGER1] = &searcherInteger1,     [ABIES_INTEGER2] = &searcherInteger2,
      [ABIES_INTEGER4] = &searcherInteger4,     [ABIES_INTEGER8] = &searcherInteger8,
      [ABIES_UNSIGNED1] = &searcherUnsigned1,   [ABIES_UNSIGNED2] = &searcherUnsigned2,
      [ABIES_UNSIGNED4] = &searcherUnsigned4,   [ABIES_UNSIGNED8] = &searcherUnsigned8,
#if ABIES_HAS_INTEGER16
      [ABIES_INTEGER16] = &searcherInteger16,   [ABIES_UNSIGNED16] = &searcherUnsigned16,
#endif
      [ABIES_REAL4] = &searcherReal4,           [ABIES_REAL8] = &searcherReal8,
#if ABIES_HAS_REAL10
      [ABIES_REAL10] = &searcherReal10,
#endif
      [ABIES_CHARACTER1] = &character_searcher, [ABIES_CHARACTER2] = &character_searcher,
      [ABIES_CHARACTER4] = &character_searcher,
  };
  const int type = abies_canonical_type(array->type);
  if (type < 0 || !searchers[type])
    abies_unsupported_type(name, array, file, line);
  return searchers[type];
}

void _FortranAMaxvalCharacter(abies_descriptor *result, const abies_descriptor *array,
                              const char *file, int32_t line, const abies_descriptor *mask) {
  abies_allocate_result(result, array->type, array->elem_len, 0, NULL, file, line);
  value_of_all(&character_searcher, true, result->base, array, 0, mask, file, line);
}

void _FortranAMaxvalDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                        const char *file, int32_t line, const abies_descriptor *mask) {
  search s = value_search(searcher_for("MAXVAL", array, file, line), true, array, file, line);
  abies_reduce_dim(&s.base, result, array, dim, mask);
}

void _FortranAMaxlocCharacter(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                              const char *file, int32_t line, const abies_descriptor *mask,
                              bool back) {
  locate(&character_searcher, true, result, kind, array, NULL, mask, back, file, line);
}

void _FortranAMaxlocDim(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                        int32_t dim, const char *file, int32_t line, const abies_descriptor *mask,
                        bool back) {
  locate(searcher_for("MAXLOC", array, file, line), true, result, kind, array, &dim, mask, back,
         file, line);
}

void _FortranAMinvalCharacter(abies_descriptor *result, const abies_descriptor *array,
                              const char *file, int32_t line, const abies_descriptor *mask) {
  abies_allocate_result(result, array->type, array->elem_len, 0, NULL, file, line);
  value_of_all(&character_searcher, false, result->base, array, 0, mask, file, line);
}

void _FortranAMinvalDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                        const char *file, int32_t line, const abies_descriptor *mask) {
  search s = value_search(searcher_for("MINVAL", array, file, line), false, array, file, line);
  abies_reduce_dim(&s.base, result, array, dim, mask);
}

void _FortranAMinlocCharacter(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                              const char *file, int32_t line, const abies_descriptor *mask,
                              bool back) {
  locate(&character_searcher, false, result, kind, array, NULL, mask, back, file, line);
}

void _FortranAMinlocDim(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                        int32_t dim, const char *file, int32_t line, const abies_descriptor *mask,
                        bool back) {
  locate(searcher_for("MINLOC", array, file, line), false, result, kind, array, &dim, mask, back,
         file, line);
}
