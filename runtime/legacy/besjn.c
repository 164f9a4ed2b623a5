/* BESJN: the Bessel function Jn. */
#include "legacy/gnu_math.h"

float besjn_(const int32_t *n, const float *x) { return abies_jn4(*n, *x); }
