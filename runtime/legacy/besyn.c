/* BESYN: the Bessel function Yn. */
#include "legacy/gnu_math.h"

float besyn_(const int32_t *n, const float *x) { return abies_yn4(*n, *x); }
