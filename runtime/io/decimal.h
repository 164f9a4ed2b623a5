/* Exact conversion between REAL values and decimal digits. */
#ifndef ABIES_IO_DECIMAL_H
#define ABIES_IO_DECIMAL_H

#include "io/real.h"

/* More than the significant digits of any REAL value, or of any midpoint between two. */
enum { ABIES_MAX_DIGITS = 11600 };

/* The magnitude 0.digits * 10^exponent. Zero has no digits; otherwise the first is not '0'. */
typedef struct abies_decimal {
  char *digits;
  int count;
  int exponent;
  bool truncated; /* digits that are not all zero were left off */
  char storage[ABIES_MAX_DIGITS];
} abies_decimal;

/* Writes the digits of `value`, none for zero, so that they end at `end`. Returns the first. */
char *abies_digits_before(char *end, uint64_t value);

/* These take finite values and leave no trailing zero. */
void abies_decimal_significant(abies_decimal *decimal, const abies_real *real, int64_t digits,
                               enum abies_rounding mode);
void abies_decimal_fixed(abies_decimal *decimal, const abies_real *real, int64_t places,
                         enum abies_rounding mode);
/* The fewest digits that tell the value from its neighbours. */
void abies_decimal_shortest(abies_decimal *decimal, const abies_real *real);

/* These give a value to `real`, whose layout and sign are set. It may become infinite. */
void abies_decimal_to_real(const abies_decimal *decimal, abies_real *real,
                           enum abies_rounding mode);
/* The value is significand * 10^power. */
void abies_integer_to_real(uint64_t significand, int power, abies_real *real,
                           enum abies_rounding mode);

#endif
