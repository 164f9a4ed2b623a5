/* The operations of the math and complex dialects that libm lacks, or that must stay
   out of line. */
#include "include/abies_arithmetic.h"
#include "intrinsics/kinds.h"

#include <math.h>

#define KIND 4
#define SUFFIX _f32
#include "support/rare_arithmetic.inc"

#define KIND 8
#define SUFFIX _f64
#include "support/rare_arithmetic.inc"

#if ABIES_HAS_REAL10
#define KIND 10
#define SUFFIX _f80
#include "support/rare_arithmetic.inc"
#endif
