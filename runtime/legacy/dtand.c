/* DTAND: the tangent of an angle in degrees. */
#include "legacy/gnu_math.h"

double dtand_(const double *x) { return abies_tand8_(x); }
