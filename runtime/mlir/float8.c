/* The floats of eight bits: a sign, an exponent with a bias, and a fraction. */
#include "include/abies.h"

enum { SIGN = 0x80, MAGNITUDE = 0x7f, QUIET_NAN = 0x7fc00000, INFINITE = 0x7f800000 };

/* The magnitude whose exponent is all ones and whose fraction is zero. */
static int ieee_infinity(int fraction_bits) { return MAGNITUDE >> fraction_bits << fraction_bits; }

float abies_float8_to_float(uint8_t bits, int fraction_bits, int bias, int style) {
  if (style == ABIES_FLOAT8_EXPONENT_ONLY) {
    if (bits == 0)
      return 0x1p-127F;
    return abies_real4_from_bits(bits == 0xff ? QUIET_NAN : (uint32_t)bits << 23);
  }
  const uint32_t sign = (uint32_t)(bits & SIGN) << 24;
  const int magnitude = bits & MAGNITUDE;
  if (style == ABIES_FLOAT8_IEEE && magnitude >= ieee_infinity(fraction_bits))
    return abies_real4_from_bits(sign |
                                 (magnitude > ieee_infinity(fraction_bits) ? QUIET_NAN : INFINITE));
  if ((style == ABIES_FLOAT8_NAN_IS_ALL_ONES && magnitude == MAGNITUDE) ||
      (style == ABIES_FLOAT8_NAN_IS_NEGATIVE_ZERO && bits == SIGN))
    return abies_real4_from_bits(sign | QUIET_NAN);
  const int exponent = magnitude >> fraction_bits, leading = 1 << fraction_bits;
  const int significand = (magnitude & (leading - 1)) | (exponent > 0 ? leading : 0);
  const int power = (exponent > 0 ? exponent : 1) - bias - fraction_bits;
  return (float)significand * abies_real4_from_bits(sign | (uint32_t)(power + 127) << 23);
}

/* The nearest power of two, with ties upward. */
static uint8_t round_to_exponent(double x) {
  if (x == 0)
    return 0;
  if (!(x > 0))
    return 0xff;
  const int64_t exponent = ((abies_bits_of_f64(x) >> 51) + 1) / 2 - 1023 + 127;
  return (uint8_t)abies_max_i64(0, abies_min_i64(exponent, 0xff));
}

/* To nearest, with ties to even, as if the exponent had no upper limit. */
static int64_t round_magnitude(uint64_t bits, int fraction_bits, int bias) {
  const int exponent = (int)(bits >> 52 & 0x7ff) - 1023 + bias;
  const int dropped = 52 - fraction_bits + (exponent < 1 ? 1 - exponent : 0);
  if (dropped > 53)
    return 0;
  const uint64_t significand = (bits & ((UINT64_C(1) << 52) - 1)) | UINT64_C(1) << 52;
  const uint64_t below_half = (UINT64_C(1) << (dropped - 1)) - 1;
  const uint64_t rounded = (significand + below_half + (significand >> dropped & 1)) >> dropped;
  return ((int64_t)(exponent < 1 ? 0 : exponent - 1) << fraction_bits) + (int64_t)rounded;
}

uint8_t abies_float8_from_double(double x, int fraction_bits, int bias, int style) {
  if (style == ABIES_FLOAT8_EXPONENT_ONLY)
    return round_to_exponent(x);
  const int sign = abies_bits_of_f64(x) < 0 ? SIGN : 0;
  const int64_t magnitude = round_magnitude((uint64_t)abies_bits_of_f64(x), fraction_bits, bias);
  if (style == ABIES_FLOAT8_NAN_IS_ALL_ONES)
    return (uint8_t)(sign | abies_min_i64(magnitude, MAGNITUDE));
  if (style == ABIES_FLOAT8_NAN_IS_NEGATIVE_ZERO) {
    if (magnitude > MAGNITUDE)
      return SIGN;
    return magnitude == 0 ? 0 : (uint8_t)(sign | magnitude);
  }
  const int quiet = x != x ? 1 << (fraction_bits - 1) : 0;
  return (uint8_t)(sign | quiet | abies_min_i64(magnitude, ieee_infinity(fraction_bits)));
}
