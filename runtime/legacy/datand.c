/* DATAND: the inverse tangent, in degrees. */
#include "legacy/gnu_math.h"

#include <math.h>

double datand_(const double *x) { return abies_to_degrees(atan(*x)); }
