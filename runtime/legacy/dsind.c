/* DSIND: the sine of an angle in degrees. */
#include "legacy/gnu_math.h"

double dsind_(const double *x) { return abies_sine_of_degrees(*x); }
