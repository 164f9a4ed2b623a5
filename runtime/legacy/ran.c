/* RAN: another name of RAND. */
#include "legacy/gnu_math.h"

float ran_(const int32_t *request) { return _FortranARand(request, NULL, 0); }
