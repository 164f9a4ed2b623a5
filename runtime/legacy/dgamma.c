/* DGAMMA: the gamma function. */
#include "legacy/gnu_math.h"

#include <math.h>

double dgamma_(const double *x) { return tgamma(*x); }
