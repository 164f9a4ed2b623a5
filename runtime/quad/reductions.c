/* SUM and PRODUCT. */
#include "intrinsics/arguments.h"
#include "intrinsics/reduction.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#include "intrinsics/real_reduction.inc"

void _FortranASumDimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                           const char *file, int32_t line, const abies_descriptor *mask) {
  total_dim16(SUM, result, array, dim, mask, file, line);
}

void _FortranAProductDimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                               const char *file, int32_t line, const abies_descriptor *mask) {
  total_dim16(PRODUCT, result, array, dim, mask, file, line);
}

#endif
