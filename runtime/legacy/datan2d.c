/* DATAN2D: the angle of a point, in degrees. */
#include "legacy/gnu_math.h"

#include <math.h>

double datan2d_(const double *y, const double *x) { return abies_to_degrees(atan2(*y, *x)); }
