/* DBESJ0: the Bessel function J0. */
#include "legacy/gnu_math.h"

double dbesj0_(const double *x) { return abies_j08(*x); }
