/* DBESYN: the Bessel function Yn. */
#include "legacy/gnu_math.h"

double dbesyn_(const int32_t *n, const double *x) { return abies_yn8(*n, *x); }
