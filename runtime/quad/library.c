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

/* WASI's own loses the low bits of its divisor. Each step here is exact. */
abies_real16 abies_remainder_f128(abies_real16 x, abies_real16 y) {
  if (!isfinite(x) || isnan(y) || y == 0)
    return abies_fmod_f128(x, y);
  const abies_real16 size = abies_fabs_f128(y);
  abies_real16 rest = abies_fabs_f128(x);
  if (size <= QUAD_MAX / 2)
    rest = abies_fmod_f128(rest, 2 * size);
  /* The quotient so far is even, and stays so at a tie. */
  const bool is_small = size < 1;
  if (is_small ? 2 * rest > size : rest > size / 2) {
    rest -= size;
    if (is_small ? 2 * rest >= size : rest >= size / 2)
      rest -= size;
  }
  return rest == 0 ? abies_copysign_f128(0, x) : abies_copysign_f128(1, x) * rest;
}

#endif
