/* MAXVAL, MINVAL, MAXLOC and MINLOC. */
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#include "intrinsics/extremum.h"

#define IS_NAN(x) isnan(x)
#define RESULT REAL
#define CATEGORY Real
#define VALUE REAL
#define HIGHEST LIMIT(MAX)
#define LOWEST (-HIGHEST)
#define KIND 16
#include "intrinsics/extremum.inc"

void _FortranAMaxvalDimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                              const char *file, int32_t line, const abies_descriptor *mask) {
  search s = value_search(&searcherReal16, true, array, file, line);
  abies_reduce_dim(&s.base, result, array, dim, mask);
}

void _FortranAMaxlocDimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                              int32_t dim, const char *file, int32_t line,
                              const abies_descriptor *mask, bool back) {
  locate(&searcherReal16, true, result, kind, array, &dim, mask, back, file, line);
}

void _FortranAMinvalDimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                              const char *file, int32_t line, const abies_descriptor *mask) {
  search s = value_search(&searcherReal16, false, array, file, line);
  abies_reduce_dim(&s.base, result, array, dim, mask);
}

void _FortranAMinlocDimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t kind,
                              int32_t dim, const char *file, int32_t line,
                              const abies_descriptor *mask, bool back) {
  locate(&searcherReal16, false, result, kind, array, &dim, mask, back, file, line);
}

#endif
