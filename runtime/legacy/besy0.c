/* BESY0: the Bessel function Y0. */
#include "legacy/gnu_math.h"

float besy0_(const float *x) { return abies_y04(*x); }
