/* DLGAMA: the logarithm of the gamma function. */
#include "legacy/gnu_math.h"

#include <math.h>

double dlgama_(const double *x) { return lgamma(*x); }
