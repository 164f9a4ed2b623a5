/* ALGAMA: the logarithm of the gamma function. */
#include "legacy/gnu_math.h"

#include <math.h>

float algama_(const float *x) { return lgammaf(*x); }
