/* The functions of the model of real numbers, MOD, MODULO and integer powers. */
#include "core/error.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

#define KIND 16
#include "intrinsics/numeric.inc"

#endif
