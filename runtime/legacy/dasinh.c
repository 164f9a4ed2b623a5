/* DASINH: the inverse hyperbolic sine. */
#include "legacy/gnu_math.h"

#include <math.h>

double dasinh_(const double *x) { return asinh(*x); }
