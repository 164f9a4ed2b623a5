/* DCOTAN: the cotangent. */
#include "legacy/gnu_math.h"

#include <math.h>

double dcotan_(const double *x) { return 1 / tan(*x); }
