/* DCOTAND: the cotangent of an angle in degrees. */
#include "legacy/gnu_math.h"

double dcotand_(const double *x) { return abies_cosine_of_degrees(*x) / abies_sine_of_degrees(*x); }
