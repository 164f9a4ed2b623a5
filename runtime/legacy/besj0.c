/* BESJ0: the Bessel function J0. */
#include "legacy/gnu_math.h"

float besj0_(const float *x) { return abies_j04(*x); }
