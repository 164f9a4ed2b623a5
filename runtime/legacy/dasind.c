/* DASIND: the inverse sine, in degrees. */
#include "legacy/gnu_math.h"

#include <math.h>

double dasind_(const double *x) { return abies_to_degrees(asin(*x)); }
