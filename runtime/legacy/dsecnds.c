/* DSECNDS: the seconds since midnight, less a reference. */
#include "legacy/legacy.h"

double dsecnds_(const double *reference) { return _FortranADsecnds(reference, NULL, 0); }
