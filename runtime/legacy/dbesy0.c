/* DBESY0: the Bessel function Y0. */
#include "legacy/gnu_math.h"

double dbesy0_(const double *x) { return abies_y08(*x); }
