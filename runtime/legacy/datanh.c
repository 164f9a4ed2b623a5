/* DATANH: the inverse hyperbolic tangent. */
#include "legacy/gnu_math.h"

#include <math.h>

double datanh_(const double *x) { return atanh(*x); }
