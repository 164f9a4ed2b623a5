/* REAL values of every kind, taken apart and put together from their bits. No floating-point
   arithmetic is used, so results depend on neither the C compiler's types nor its rounding mode. */
#ifndef ABIES_IO_REAL_H
#define ABIES_IO_REAL_H

#include "io/wide.h"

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
  abies_wide significand;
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

/* Drops the lowest `bits` bits of a magnitude, at least one, and rounds what is left. */
abies_wide abies_wide_round(abies_wide n, int bits, bool negative, enum abies_rounding mode);

/* The exponent of subnormal values. */
static inline int abies_least_exponent(const abies_real_layout *layout) {
  return 3 - (1 << (layout->exponent_bits - 1)) - layout->precision;
}

static inline int abies_greatest_exponent(const abies_real_layout *layout) {
  return (1 << (layout->exponent_bits - 1)) - layout->precision;
}

const abies_real_layout *abies_real_layout_of(int kind);
abies_real abies_real_load(const abies_real_layout *layout, const void *address);
void abies_real_store(const abies_real *real, void *address);

/* Gives `real`, whose layout and sign are set, the value bits * 2^exponent. The top bit is set, and
   the lowest stands for all that follow. */
void abies_real_round(abies_real *real, abies_wide bits, int exponent, enum abies_rounding mode);

#endif
