/* SECNDS: the seconds since midnight, less a reference. */
#include "legacy/legacy.h"

float secnds_(const float *reference) { return _FortranASecnds(reference, NULL, 0); }
