/* The functions that every C library with REAL(16) computes in full. */
#include "quad/library.h"

#if ABIES_HAS_REAL16

UNARY(acos)
UNARY(asin)
UNARY(atan)
UNARY(cbrt)
UNARY(ceil)
UNARY(cos)
UNARY(fabs)
UNARY(floor)
UNARY(logb)
UNARY(nearbyint)
UNARY(rint)
UNARY(round)
UNARY(sin)
UNARY(sqrt)
UNARY(tan)
UNARY(trunc)
BINARY(atan2)
BINARY(copysign)
BINARY(fmax)
BINARY(fmin)
BINARY(fmod)
BINARY(hypot)
BINARY(nextafter)
BINARY(remainder)

abies_real16 QUAD_LIBRARY(fma)(abies_real16, abies_real16, abies_real16);
abies_real16 QUAD_LIBRARY(frexp)(abies_real16, int *);
abies_real16 QUAD_LIBRARY(ldexp)(abies_real16, int);

abies_real16 abies_fma_f128(abies_real16 x, abies_real16 y, abies_real16 z) {
  return QUAD_LIBRARY(fma)(x, y, z);
}
abies_real16 abies_frexp_f128(abies_real16 x, int *exponent) {
  return QUAD_LIBRARY(frexp)(x, exponent);
}
abies_real16 abies_ldexp_f128(abies_real16 x, int exponent) {
  return QUAD_LIBRARY(ldexp)(x, exponent);
}

#endif
