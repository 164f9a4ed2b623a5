/* COTAN: the cotangent. */
#include "legacy/gnu_math.h"

#include <math.h>

float cotan_(const float *x) { return (float)(1 / tan(*x)); }
