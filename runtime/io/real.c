/* The binary formats of REAL. Kind 10 stores its leading bit; the others imply it. */
#include "io/real.h"

#include <string.h>

const abies_real_layout *abies_real_layout_of(int kind) {
  static const abies_real_layout layouts[] = {[2] = {11, 5, 3, 2},
                                              [3] = {8, 8, 2, 2},
                                              [4] = {24, 8, 6, 4},
                                              [8] = {53, 11, 15, 8},
                                              [10] = {64, 15, 18, 10}};
  return kind >= 0 && kind <= 10 && layouts[kind].bytes ? &layouts[kind] : NULL;
}

static uint64_t leading_bit(const abies_real_layout *layout) {
  return (uint64_t)1 << (layout->precision - 1);
}

static unsigned special_exponent(const abies_real_layout *layout) {
  return (1u << layout->exponent_bits) - 1;
}

abies_real abies_real_load(const abies_real_layout *layout, const void *address) {
  uint64_t bits = 0;
  uint16_t sign_and_exponent;
  if (layout->bytes >= 8)
    memcpy(&bits, address, 8);
  else
    memcpy(&bits, address, layout->bytes == 4 ? 4 : 2);
  if (layout->bytes > 8)
    memcpy(&sign_and_exponent, (const char *)address + 8, 2);
  else
    sign_and_exponent = (uint16_t)(bits >> (layout->precision - 1));

  const unsigned biased = sign_and_exponent & special_exponent(layout);
  abies_real real = {layout, ABIES_FINITE, sign_and_exponent >> layout->exponent_bits != 0,
                     bits & (leading_bit(layout) - 1), abies_least_exponent(layout)};
  if (biased == special_exponent(layout)) {
    real.value_class = real.significand ? ABIES_NOT_A_NUMBER : ABIES_INFINITE;
  } else if (biased > 0) {
    real.significand |= leading_bit(layout);
    real.exponent += (int)biased - 1;
  }
  return real;
}

void abies_real_store(const abies_real *real, void *address) {
  const abies_real_layout *layout = real->layout;
  const uint64_t leading = leading_bit(layout);
  uint64_t bits = real->significand;
  unsigned biased = 0;
  if (real->value_class != ABIES_FINITE) {
    biased = special_exponent(layout);
    bits = real->value_class == ABIES_INFINITE ? leading : leading | leading >> 1;
  } else if (bits & leading) {
    biased = (unsigned)(real->exponent - abies_least_exponent(layout) + 1);
  }
  const uint16_t sign_and_exponent =
      (uint16_t)((unsigned)real->negative << layout->exponent_bits | biased);
  if (layout->bytes > 8)
    memcpy((char *)address + 8, &sign_and_exponent, 2);
  else
    bits = (bits & (leading - 1)) | (uint64_t)sign_and_exponent << (layout->precision - 1);
  if (layout->bytes >= 8)
    memcpy(address, &bits, 8);
  else
    memcpy(address, &bits, layout->bytes == 4 ? 4 : 2);
}

void abies_real_round(abies_real *real, uint64_t high, uint64_t low, int exponent,
                      enum abies_rounding mode) {
  const abies_real_layout *layout = real->layout;
  const int least = abies_least_exponent(layout);
  int shift = 64 - layout->precision;
  if (exponent + shift < least)
    shift = least - exponent;
  if (shift >= 64) {
    low = shift == 64 ? high | (low != 0) : 1;
    high = 0;
  } else if (shift > 0) {
    low = high << (64 - shift) | (low != 0);
    high >>= shift;
  }
  exponent += shift;

  const uint64_t all_ones = leading_bit(layout) - 1 + leading_bit(layout);
  if (abies_rounds_away(mode, real->negative, high & 1, abies_remainder_of(low))) {
    exponent += high == all_ones;
    high = high == all_ones ? leading_bit(layout) : high + 1;
  }
  const int greatest = abies_greatest_exponent(layout);
  real->value_class = ABIES_FINITE;
  real->significand = exponent > greatest ? all_ones : high;
  real->exponent = exponent > greatest ? greatest : exponent;
  if (exponent > greatest && abies_rounds_away(mode, real->negative, true, ABIES_ABOVE_HALF))
    real->value_class = ABIES_INFINITE;
}
