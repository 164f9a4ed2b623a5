/* REAL to decimal. The value is multiplied by a power of ten and truncated to an integer with one
   digit to spare; that digit, and whether truncation lost anything, settle every rounding mode. */
#include "io/bignum.h"
#include "io/decimal.h"

#include <string.h>

char *abies_digits_before(char *end, uint64_t value) {
  static const char pairs[] = "0001020304050607080910111213141516171819202122232425262728293031"
                              "3233343536373839404142434445464748495051525354555657585960616263"
                              "6465666768697071727374757677787980818283848586878889909192939495"
                              "96979899";
  for (; value >= 10; value /= 100) {
    end -= 2;
    memcpy(end, pairs + 2 * (value % 100), 2);
  }
  if (value)
    *--end = (char)('0' + value);
  return end;
}

/* Computes value * 2^twos * 5^fives, rounded down, if machine integers are enough. */
static bool scale_narrow(uint64_t value, int twos, int fives, uint64_t *result, bool *lost) {
#if ABIES_HAS_INTEGER16
  if (fives < -ABIES_MAX_POWER_OF_FIVE || fives > ABIES_MAX_POWER_OF_FIVE || twos <= -128 ||
      twos > 64)
    return false;
  abies_uint128 wide = value;
  if (fives > 0)
    wide *= abies_powers_of_five[fives];
  *lost = false;
  if (twos < 0) {
    *lost = wide << (128 + twos) != 0;
    wide >>= -twos;
  } else if (wide >> 64) {
    return false;
  } else {
    wide <<= twos;
  }
  if (fives < 0) {
    const abies_uint128 quotient = wide / abies_powers_of_five[-fives];
    *lost |= quotient * abies_powers_of_five[-fives] != wide;
    wide = quotient;
  }
  *result = (uint64_t)wide;
  return wide >> 64 == 0;
#else
  (void)value, (void)twos, (void)fives, (void)result, (void)lost;
  return false;
#endif
}

static char *scale_wide(char *end, abies_wide significand, unsigned quarters, int twos, int fives,
                        bool *lost) {
  abies_bignum n;
  abies_bignum_set(&n, significand);
  abies_bignum_multiply_add(&n, 4, quarters);
  *lost = abies_bignum_scale(&n, twos, fives);
  while (n.count > 0) {
    char *first = abies_digits_before(end, abies_bignum_divide_by_billion(&n));
    while (n.count > 0 && first > end - 9)
      *--first = '0';
    end = first;
  }
  return end;
}

/* Truncates (significand + quarters / 4) * 2^exponent to `places` decimal places. */
static void truncate_to(abies_decimal *decimal, abies_wide significand, unsigned quarters,
                        int exponent, int places) {
  char *end = decimal->storage + ABIES_MAX_DIGITS;
  const int twos = exponent - 2 + places;
  uint64_t narrow;
  if (abies_wide_length(significand) <= 62 &&
      scale_narrow(4 * significand.low + quarters, twos, places, &narrow, &decimal->truncated))
    decimal->digits = abies_digits_before(end, narrow);
  else
    decimal->digits = scale_wide(end, significand, quarters, twos, places, &decimal->truncated);
  decimal->count = (int)(end - decimal->digits);
  decimal->exponent = decimal->count - places;
}

/* The decimal exponent of a value that is not zero, or one less. */
static int estimate_exponent(const abies_real *real) {
  const int64_t log10_of_2 = 1292913986; /* times 2^32 */
  const int64_t bias = 8192;             /* keeps the shifted number positive */
  const int64_t log2 = abies_wide_length(real->significand) + real->exponent - 1;
  return (int)(((log2 * log10_of_2 + (bias << 32)) >> 32) - bias) + 1;
}

static void convert(abies_decimal *decimal, const abies_real *real, int64_t places) {
  const int exact_places = real->exponent < 0 ? -real->exponent : 0;
  truncate_to(decimal, real->significand, 0, real->exponent,
              places < exact_places ? (int)places : exact_places);
}

static enum abies_remainder remainder_after(const abies_decimal *decimal, int kept) {
  if (kept < 0)
    return ABIES_BELOW_HALF;
  const char first = decimal->digits[kept];
  if (first != '0' && first != '5')
    return first < '5' ? ABIES_BELOW_HALF : ABIES_ABOVE_HALF;
  bool more = decimal->truncated;
  for (int i = kept + 1; i < decimal->count; ++i)
    more |= decimal->digits[i] != '0';
  if (first == '0')
    return more ? ABIES_BELOW_HALF : ABIES_EXACT;
  return more ? ABIES_ABOVE_HALF : ABIES_HALF;
}

static void drop_trailing(abies_decimal *decimal, char digit) {
  while (decimal->count > 0 && decimal->digits[decimal->count - 1] == digit)
    --decimal->count;
}

/* `digits` is negative when the whole value lies well below the last place kept. */
static void round_to(abies_decimal *decimal, int64_t digits, bool negative,
                     enum abies_rounding mode) {
  if (digits < decimal->count) {
    const int kept = (int)digits;
    const bool odd = kept > 0 && (decimal->digits[kept - 1] & 1);
    const bool away = abies_rounds_away(mode, negative, odd, remainder_after(decimal, kept));
    decimal->count = kept > 0 ? kept : 0;
    if (away) {
      drop_trailing(decimal, '9');
      if (decimal->count == 0) {
        decimal->digits = decimal->storage;
        decimal->digits[decimal->count++] = '0';
        decimal->exponent += kept < 0 ? 1 - kept : 1;
      }
      ++decimal->digits[decimal->count - 1];
    }
  }
  drop_trailing(decimal, '0');
}

static bool convert_zero(abies_decimal *decimal, const abies_real *real) {
  decimal->digits = decimal->storage;
  decimal->count = decimal->exponent = 0;
  decimal->truncated = false;
  return abies_wide_is_zero(real->significand);
}

void abies_decimal_significant(abies_decimal *decimal, const abies_real *real, int64_t digits,
                               enum abies_rounding mode) {
  if (convert_zero(decimal, real))
    return;
  convert(decimal, real, digits + 1 - estimate_exponent(real));
  round_to(decimal, digits, real->negative, mode);
}

void abies_decimal_fixed(abies_decimal *decimal, const abies_real *real, int64_t places,
                         enum abies_rounding mode) {
  if (convert_zero(decimal, real))
    return;
  convert(decimal, real, places + 1);
  round_to(decimal, decimal->exponent + places, real->negative, mode);
}

static void decrement(abies_decimal *decimal) {
  int i = decimal->count - 1;
  for (; decimal->digits[i] == '0'; --i)
    decimal->digits[i] = '9';
  if (--decimal->digits[i] == '0' && i == 0) {
    ++decimal->digits;
    --decimal->count;
    --decimal->exponent;
  }
}

/* Takes the digits that the midpoints to both neighbours share, then the middle of the first digit
   in which they differ. That is the choice that flang makes among the shortest candidates. */
void abies_decimal_shortest(abies_decimal *decimal, const abies_real *real) {
  if (convert_zero(decimal, real))
    return;
  const abies_real_layout *layout = real->layout;
  const int places = layout->decimal_precision + 3 - estimate_exponent(real);
  const abies_wide previous = abies_wide_previous(real->significand);
  const bool closer_below = abies_wide_length(previous) < layout->precision &&
                            real->exponent > abies_least_exponent(layout);

  char below[48];
  memset(below, '0', sizeof below);
  truncate_to(decimal, previous, closer_below ? 3 : 2, real->exponent, places);
  memcpy(below + sizeof below - decimal->count, decimal->digits, (size_t)decimal->count);

  const bool is_greatest =
      abies_wide_length(abies_wide_next(real->significand)) > layout->precision &&
      real->exponent == abies_greatest_exponent(layout);
  truncate_to(decimal, real->significand, is_greatest ? 0 : 2, real->exponent, places);
  if (!decimal->truncated)
    decrement(decimal); /* the midpoint itself might be read back as the neighbour */
  const char *low = below + sizeof below - decimal->count;
  int shared = 0;
  while (shared < decimal->count - 1 && low[shared] == decimal->digits[shared])
    ++shared;
  decimal->digits[shared] = (char)((low[shared] + decimal->digits[shared] + 1) / 2);
  decimal->count = shared + 1;
}
