/* DACOSH: the inverse hyperbolic cosine. */
#include "legacy/gnu_math.h"

#include <math.h>

double dacosh_(const double *x) { return acosh(*x); }
