/* The operations of the math and complex dialects that libm lacks, or that must stay
   out of line. */
#include "include/abies_arithmetic.h"

#include <math.h>

#define REAL float
#define KIND 4
#define SUFFIX _f32
#define LIBM(name) name##f
#include "support/rare_arithmetic.inc"

#define REAL double
#define KIND 8
#define SUFFIX _f64
#define LIBM(name) name
#include "support/rare_arithmetic.inc"

#if ABIES_HAS_REAL10
#define REAL abies_real10
#define KIND 10
#define SUFFIX _f80
#define LIBM(name) name##l
#include "support/rare_arithmetic.inc"
#endif
