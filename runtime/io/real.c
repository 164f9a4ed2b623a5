/* The binary formats of REAL. Kind 10 stores its leading bit; the others imply it. */
#include "io/real.h"

#include <string.h>

const abies_real_layout *abies_real_layout_of(int kind) {
  static const abies_real_layout layouts[] = {[2] = {11, 5, 3, 2},     [3] = {8, 8, 2, 2},
                                              [4] = {24, 8, 6, 4},     [8] = {53, 11, 15, 8},
                                              [10] = {64, 15, 18, 10}, [16] = {113, 15, 33, 16}};
  return &layouts[kind];
}

/* Where the exponent starts. */
static int stored_bits(const abies_real_layout *layout) {
  return 8 * layout->bytes - 1 - layout->exponent_bits;
}

static unsigned special_exponent(const abies_real_layout *layout) {
  return (1u << layout->exponent_bits) - 1;
}

/* The common sizes become one move instead of a call. */
static void copy_bytes(void *to, const void *from, int bytes) {
  if (bytes == 8)
    memcpy(to, from, 8);
  else if (bytes == 4)
    memcpy(to, from, 4);
  else
    memcpy(to, from, (size_t)bytes);
}

abies_real abies_real_load(const abies_real_layout *layout, const void *address) {
  abies_wide bits = {0, 0};
  copy_bytes(&bits, address, layout->bytes);
  const unsigned sign_and_exponent = (unsigned)abies_wide_right(bits, stored_bits(layout)).low;
  const unsigned biased = sign_and_exponent & special_exponent(layout);
  abies_real real = {layout, ABIES_FINITE, sign_and_exponent >> layout->exponent_bits != 0,
                     abies_wide_cut(bits, layout->precision - 1), abies_least_exponent(layout)};
  if (biased == special_exponent(layout)) {
    real.value_class = abies_wide_is_zero(real.significand) ? ABIES_INFINITE : ABIES_NOT_A_NUMBER;
  } else if (biased > 0) {
    real.significand = abies_wide_with(real.significand, 1, layout->precision - 1);
    real.exponent += (int)biased - 1;
  }
  return real;
}

void abies_real_store(const abies_real *real, void *address) {
  const abies_real_layout *layout = real->layout;
  abies_wide bits = real->significand;
  unsigned biased = 0;
  if (real->value_class != ABIES_FINITE) {
    const uint64_t leading_bits = real->value_class == ABIES_INFINITE ? 2 : 3;
    biased = special_exponent(layout);
    bits = abies_wide_left((abies_wide){leading_bits, 0}, layout->precision - 2);
  } else if (abies_wide_length(bits) == layout->precision) {
    biased = (unsigned)(real->exponent - abies_least_exponent(layout) + 1);
  }
  bits = abies_wide_with(abies_wide_cut(bits, stored_bits(layout)),
                         (unsigned)real->negative << layout->exponent_bits | biased,
                         stored_bits(layout));
  copy_bytes(address, &bits, layout->bytes);
}

abies_wide abies_wide_round(abies_wide n, int bits, bool negative, enum abies_rounding mode) {
  const abies_wide kept = abies_wide_right(n, bits);
  /* The top bit of what is dropped is worth a half. */
  const abies_wide dropped =
      bits <= 128 ? abies_wide_left(n, 128 - bits) : (abies_wide){!abies_wide_is_zero(n), 0};
  const bool has_more = dropped.high << 1 != 0 || dropped.low != 0;
  enum abies_remainder remainder = has_more ? ABIES_BELOW_HALF : ABIES_EXACT;
  if (dropped.high >> 63)
    remainder = has_more ? ABIES_ABOVE_HALF : ABIES_HALF;
  return abies_rounds_away(mode, negative, kept.low & 1, remainder) ? abies_wide_next(kept) : kept;
}

void abies_real_round(abies_real *real, abies_wide bits, int exponent, enum abies_rounding mode) {
  const abies_real_layout *layout = real->layout;
  const int least = abies_least_exponent(layout), greatest = abies_greatest_exponent(layout);
  int shift = 128 - layout->precision;
  if (exponent + shift < least)
    shift = least - exponent;
  real->value_class = ABIES_FINITE;
  real->significand = abies_wide_round(bits, shift, real->negative, mode);
  real->exponent = exponent + shift;
  if (abies_wide_length(real->significand) > layout->precision) {
    real->significand = abies_wide_right(real->significand, 1);
    ++real->exponent;
  }
  if (real->exponent > greatest) {
    real->significand = abies_wide_cut((abies_wide){UINT64_MAX, UINT64_MAX}, layout->precision);
    real->exponent = greatest;
    if (abies_rounds_away(mode, real->negative, true, ABIES_ABOVE_HALF))
      real->value_class = ABIES_INFINITE;
  }
}
