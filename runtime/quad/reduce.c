/* REDUCE. */
#include "intrinsics/reduce.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define CATEGORY Real
#define VALUE REAL
#define RESULT REAL
#define KIND 16
#include "intrinsics/reduce.inc"
#undef CATEGORY
#undef VALUE
#undef RESULT

#define CATEGORY Complex
#define VALUE COMPLEX
#define KIND 16
#include "intrinsics/reduce.inc"

#endif
