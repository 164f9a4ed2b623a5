/* DBESJN: the Bessel function Jn. */
#include "legacy/gnu_math.h"

double dbesjn_(const int32_t *n, const double *x) { return abies_jn8(*n, *x); }
