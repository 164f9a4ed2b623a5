/* NORM2. */
#include "intrinsics/arguments.h"
#include "intrinsics/kinds.h"
#include "intrinsics/reduction.h"

#include <math.h>

#define KIND 4
#include "intrinsics/norm2.inc"
#define KIND 8
#include "intrinsics/norm2.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/norm2.inc"
#endif

void _FortranANorm2Dim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                       const char *file, int32_t line) {
  const int kind = abies_kind_of(array->type);
  if (kind == 4)
    norm_dim4(result, array, dim, file, line);
  else if (kind == 8)
    norm_dim8(result, array, dim, file, line);
#if ABIES_HAS_REAL10
  else if (kind == 10)
    norm_dim10(result, array, dim, file, line);
#endif
  else
    abies_unsupported_type("NORM2", array, file, line);
}
