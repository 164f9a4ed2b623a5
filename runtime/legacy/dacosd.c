/* DACOSD: the inverse cosine, in degrees. */
#include "legacy/gnu_math.h"

#include <math.h>

double dacosd_(const double *x) { return abies_to_degrees(acos(*x)); }
