/* REAL values of every kind, taken apart and put together from their bits. No floating-point
   arithmetic is used, so results depend on neither the C compiler's types nor its rounding mode. */
#ifndef ABIES_IO_REAL_H
#define ABIES_IO_REAL_H

#include "include/abies_platform.h"

/* In the order of the values of ROUND=. */
enum abies_rounding {
  ABIES_ROUND_NEAREST,
  ABIES_ROUND_UP,
  ABIES_ROUND_DOWN,
  ABIES_ROUND_ZERO,
  ABIES_ROUND_COMPATIBLE
};

typedef struct abies_real_layout {
  int precision; /* in bits, with the leading one */
  int exponent_bits;
  int decimal_precision;
  int bytes; /* without padding */
} abies_real_layout;

enum abies_real_class { ABIES_FINITE, ABIES_INFINITE, ABIES_NOT_A_NUMBER };

/* A finite value is significand * 2^exponent. */
typedef struct abies_real {
  const abies_real_layout *layout;
  enum abies_real_class value_class;
  bool negative;
  uint64_t significand;
  int exponent;
} abies_real;

/* What rounding drops, compared with half a unit in the last place that it keeps. */
enum abies_remainder { ABIES_EXACT, ABIES_BELOW_HALF, ABIES_HALF, ABIES_ABOVE_HALF };

static inline bool abies_rounds_away(enum abies_rounding mode, bool negative, bool odd,
                                     enum abies_remainder remainder) {
  if (mode == ABIES_ROUND_NEAREST)
    return remainder > ABIES_HALF || (remainder == ABIES_HALF && odd);
  if (mode == ABIES_ROUND_COMPATIBLE)
    return remainder >= ABIES_HALF;
  return remainder != ABIES_EXACT && mode == (negative ? ABIES_ROUND_DOWN : ABIES_ROUND_UP);
}

/* Classifies a fraction whose top bit is worth a half. */
static inline enum abies_remainder abies_remainder_of(uint64_t fraction) {
  const uint64_t half = (uint64_t)1 << 63;
  if (fraction >= half)
    return fraction == half ? ABIES_HALF : ABIES_ABOVE_HALF;
  return fraction ? ABIES_BELOW_HALF : ABIES_EXACT;
}

/* The exponent of subnormal values. */
static inline int abies_least_exponent(const abies_real_layout *layout) {
  return 3 - (1 << (layout->exponent_bits - 1)) - layout->precision;
}

static inline int abies_greatest_exponent(const abies_real_layout *layout) {
  return (1 << (layout->exponent_bits - 1)) - layout->precision;
}

/* Null for a kind that is not supported. */
const abies_real_layout *abies_real_layout_of(int kind);
abies_real abies_real_load(const abies_real_layout *layout, const void *address);
void abies_real_store(const abies_real *real, void *address);

/* Gives `real`, whose layout and sign are set, the value (high + low / 2^64) * 2^exponent. The top
   bit of `high` is set. */
void abies_real_round(abies_real *real, uint64_t high, uint64_t low, int exponent,
                      enum abies_rounding mode);

#endif
