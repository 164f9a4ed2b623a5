/* REAL(2) and REAL(3), which are stored in 16 bits and computed with as float. */
#include "include/abies_arithmetic.h"

float abies_real3_to_float(uint16_t bits) { return abies_real4_from_bits((uint32_t)bits << 16); }

float abies_real2_to_float(uint16_t bits) {
  const uint32_t sign = (uint32_t)(bits & 0x8000) << 16;
  const uint32_t exponent = bits >> 10 & 0x1f, fraction = bits & 0x3ff;
  if (exponent == 0) {
    const float subnormal = (float)fraction * 0x1p-24F;
    return sign ? -subnormal : subnormal;
  }
  const uint32_t wide_exponent = exponent == 0x1f ? 0xff : exponent + (127 - 15);
  return abies_real4_from_bits(sign | wide_exponent << 23 | fraction << 13);
}

static uint16_t narrow(double x, int fraction_bits) {
  const int bias = (1 << (14 - fraction_bits)) - 1;
  const uint64_t infinity = (uint64_t)(2 * bias + 1) << fraction_bits;
  const uint64_t bits = (uint64_t)abies_bits_of_f64(x);
  const uint64_t sign = bits >> 48 & 0x8000, fraction = bits & ((UINT64_C(1) << 52) - 1);
  const int wide_exponent = (int)(bits >> 52 & 0x7ff);
  if (wide_exponent == 0x7ff && fraction != 0) {
    const uint64_t quiet = UINT64_C(1) << (fraction_bits - 1);
    return (uint16_t)(sign | infinity | quiet | fraction >> (52 - fraction_bits));
  }
  const int exponent = wide_exponent - 1023 + bias;
  const int dropped = 52 - fraction_bits + (exponent < 1 ? 1 - exponent : 0);
  if (dropped > 53)
    return (uint16_t)sign;
  const uint64_t significand = fraction | UINT64_C(1) << 52;
  const uint64_t below_half = (UINT64_C(1) << (dropped - 1)) - 1;
  const uint64_t rounded = (significand + below_half + (significand >> dropped & 1)) >> dropped;
  /* The leading bit, and any carry out of the fraction, add themselves to the exponent. */
  const uint64_t magnitude =
      ((uint64_t)(exponent < 1 ? 0 : exponent - 1) << fraction_bits) + rounded;
  return (uint16_t)(sign | (magnitude < infinity ? magnitude : infinity));
}

uint16_t abies_real2_from_double(double x) { return narrow(x, 10); }

uint16_t abies_real3_from_double(double x) { return narrow(x, 7); }
