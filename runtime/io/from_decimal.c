/* Decimal to REAL. The digits are scaled to an integer with more bits than any kind has, noting
   whether anything was lost, and that is rounded once. */
#include "io/bignum.h"
#include "io/decimal.h"

/* Beyond these decimal exponents, every kind overflows or underflows completely. */
enum { GREATEST_EXPONENT = 4940, LEAST_EXPONENT = -4970, OUT_OF_RANGE = 20000 };

/* The value bits * 2^exponent, where the last bit stands for all that follow. */
typedef struct binary {
  abies_wide bits;
  int exponent;
} binary;

static uint64_t integer_of(const char *digits, int count) {
  uint64_t value = 0;
  for (int i = 0; i < count; ++i)
    value = 10 * value + (uint64_t)(digits[i] - '0');
  return value;
}

#if ABIES_HAS_INTEGER16
/* Good for a precision of up to 64 bits. */
static binary scale_narrow(uint64_t value, int power) {
  const int value_shift = 64 - abies_bit_length(value);
  uint64_t fives = abies_powers_of_five[power < 0 ? -power : power];
  const int fives_shift = 64 - abies_bit_length(fives);
  value <<= value_shift;
  fives <<= fives_shift;
  if (power >= 0) {
    abies_uint128 product = (abies_uint128)value * fives;
    const int spare = !(product >> 127);
    product <<= spare;
    return (binary){{(uint64_t)product, (uint64_t)(product >> 64)},
                    power - value_shift - fives_shift - spare};
  }
  const int shift = value < fives ? 64 : 63;
  const abies_uint128 dividend = (abies_uint128)value << shift;
  const uint64_t quotient = (uint64_t)(dividend / fives);
  const uint64_t remainder = (uint64_t)dividend - quotient * fives;
  /* The remainder is never exactly half of a power of five. */
  const uint64_t low = remainder > fives / 2 ? UINT64_MAX : remainder != 0;
  return (binary){{low, quotient}, power - value_shift + fives_shift - shift - 64};
}
#endif

static binary scale_wide(abies_bignum *n, int power, bool truncated) {
  /* Each division by five takes less than 2.322 bits, and 115 must be left. */
  int twos = power < 0 ? 117 - power * 2322 / 1000 - abies_bignum_bit_length(n) : 0;
  twos = twos > 0 ? twos : 0;
  bool lost = abies_bignum_scale(n, twos, power) || truncated;
  const int normalization = 128 - abies_bignum_bit_length(n);
  lost |= abies_bignum_scale(n, normalization, 0);
  return (binary){
      {(uint64_t)n->limb[1] << 32 | n->limb[0] | lost, (uint64_t)n->limb[3] << 32 | n->limb[2]},
      power - twos - normalization};
}

static binary out_of_range(int power) {
  return (binary){{0, UINT64_MAX}, power > 0 ? OUT_OF_RANGE : -OUT_OF_RANGE};
}

static binary scale_integer(uint64_t significand, int power, int precision) {
#if ABIES_HAS_INTEGER16
  if (precision <= 64 && power >= -ABIES_MAX_POWER_OF_FIVE && power <= ABIES_MAX_POWER_OF_FIVE)
    return scale_narrow(significand, power);
#else
  (void)precision;
#endif
  if (power > GREATEST_EXPONENT || power < LEAST_EXPONENT - 20)
    return out_of_range(power);
  abies_bignum n;
  abies_bignum_set(&n, (abies_wide){significand, 0});
  return scale_wide(&n, power, false);
}

static binary scale_digits(const abies_decimal *decimal) {
  if (decimal->exponent > GREATEST_EXPONENT || decimal->exponent < LEAST_EXPONENT)
    return out_of_range(decimal->exponent);
  abies_bignum n;
  abies_bignum_set(&n, (abies_wide){0, 0});
  for (int i = 0; i < decimal->count; i += 9) {
    const int count = decimal->count - i < 9 ? decimal->count - i : 9;
    abies_bignum_multiply_add(&n, (uint32_t)(abies_powers_of_five[count] << count),
                              (uint32_t)integer_of(decimal->digits + i, count));
  }
  return scale_wide(&n, decimal->exponent - decimal->count, decimal->truncated);
}

void abies_integer_to_real(uint64_t significand, int power, abies_real *real,
                           enum abies_rounding mode) {
  real->value_class = ABIES_FINITE;
  real->significand = (abies_wide){0, 0};
  if (significand == 0)
    return;
  const binary value = scale_integer(significand, power, real->layout->precision);
  abies_real_round(real, value.bits, value.exponent, mode);
}

void abies_decimal_to_real(const abies_decimal *decimal, abies_real *real,
                           enum abies_rounding mode) {
  if (decimal->count == 0) {
    abies_integer_to_real(0, 0, real, mode);
    return;
  }
  const binary value = scale_digits(decimal);
  abies_real_round(real, value.bits, value.exponent, mode);
}
