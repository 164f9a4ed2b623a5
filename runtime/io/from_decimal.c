/* Decimal to REAL. The digits are scaled to an integer with more bits than any kind has, noting
   whether anything was lost, and that is rounded once. */
#include "io/bignum.h"
#include "io/decimal.h"

/* Beyond these decimal exponents, every kind overflows or underflows completely. */
enum { GREATEST_EXPONENT = 4940, LEAST_EXPONENT = -4970, OUT_OF_RANGE = 20000 };

/* The value (high + low / 2^64) * 2^exponent, where the last bit stands for all that follow. */
typedef struct binary {
  uint64_t high, low;
  int exponent;
} binary;

static uint64_t integer_of(const char *digits, int count) {
  uint64_t value = 0;
  for (int i = 0; i < count; ++i)
    value = 10 * value + (uint64_t)(digits[i] - '0');
  return value;
}

#if ABIES_HAS_INTEGER16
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
    return (binary){(uint64_t)(product >> 64), (uint64_t)product,
                    power + 64 - value_shift - fives_shift - spare};
  }
  const int shift = value < fives ? 64 : 63;
  const abies_uint128 dividend = (abies_uint128)value << shift;
  const uint64_t quotient = (uint64_t)(dividend / fives);
  const uint64_t remainder = (uint64_t)dividend - quotient * fives;
  /* The remainder is never exactly half of a power of five. */
  const uint64_t low = remainder > fives / 2 ? UINT64_MAX : remainder != 0;
  return (binary){quotient, low, power - value_shift + fives_shift - shift};
}
#endif

static binary scale_wide(const abies_decimal *decimal, int power) {
  abies_bignum n;
  abies_bignum_set(&n, 0);
  for (int i = 0; i < decimal->count; i += 9) {
    const int count = decimal->count - i < 9 ? decimal->count - i : 9;
    abies_bignum_multiply_add(&n, (uint32_t)(abies_powers_of_five[count] << count),
                              (uint32_t)integer_of(decimal->digits + i, count));
  }
  /* Each division by five takes less than 2.322 bits, and 66 must be left. */
  int twos = power < 0 ? 68 - power * 2322 / 1000 - abies_bignum_bit_length(&n) : 0;
  twos = twos > 0 ? twos : 0;
  bool lost = abies_bignum_scale(&n, twos, power) || decimal->truncated;
  const int normalization = 128 - abies_bignum_bit_length(&n);
  lost |= abies_bignum_scale(&n, normalization, 0);
  return (binary){(uint64_t)n.limb[3] << 32 | n.limb[2],
                  (uint64_t)n.limb[1] << 32 | n.limb[0] | lost, power - twos - normalization + 64};
}

static binary scale(const abies_decimal *decimal) {
  if (decimal->exponent > GREATEST_EXPONENT || decimal->exponent < LEAST_EXPONENT)
    return (binary){UINT64_MAX, 0, decimal->exponent > 0 ? OUT_OF_RANGE : -OUT_OF_RANGE};
  const int power = decimal->exponent - decimal->count;
#if ABIES_HAS_INTEGER16
  if (decimal->count <= 19 && power >= -ABIES_MAX_POWER_OF_FIVE && power <= ABIES_MAX_POWER_OF_FIVE)
    return scale_narrow(integer_of(decimal->digits, decimal->count), power);
#endif
  return scale_wide(decimal, power);
}

bool abies_decimal_to_real(const abies_decimal *decimal, abies_real *real,
                           enum abies_rounding mode) {
  if (decimal->count == 0) {
    real->value_class = ABIES_FINITE;
    real->significand = 0;
    return true;
  }
  const binary value = scale(decimal);
  return abies_real_round(real, value.high, value.low, value.exponent, mode);
}
