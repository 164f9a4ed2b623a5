/* The operations of the math and complex dialects that libm lacks. */
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#define SUFFIX _f128
#include "support/rare_arithmetic.inc"

#endif
