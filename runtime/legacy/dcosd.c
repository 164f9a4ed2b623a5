/* DCOSD: the cosine of an angle in degrees. */
#include "legacy/gnu_math.h"

double dcosd_(const double *x) { return abies_cosine_of_degrees(*x); }
