/* NORM2. */
#include "intrinsics/arguments.h"
#include "intrinsics/reduction.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#include "intrinsics/norm2.inc"

void _FortranANorm2DimReal16(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                             const char *file, int32_t line) {
  norm_dim16(result, array, dim, file, line);
}

#endif
