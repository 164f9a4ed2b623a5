/* Unsigned integers just wide enough to convert any REAL to or from decimal exactly. */
#ifndef ABIES_IO_BIGNUM_H
#define ABIES_IO_BIGNUM_H

#include "io/wide.h"

/* The widest value is about 5 to the power of 16,600: the most digits plus the least exponent. */
enum { ABIES_BIGNUM_LIMBS = 1240, ABIES_MAX_POWER_OF_FIVE = 27 };

typedef struct abies_bignum {
  int count; /* the top limb is not zero */
  uint32_t limb[ABIES_BIGNUM_LIMBS];
} abies_bignum;

extern const uint64_t abies_powers_of_five[ABIES_MAX_POWER_OF_FIVE + 1];

void abies_bignum_set(abies_bignum *n, abies_wide value);
int abies_bignum_bit_length(const abies_bignum *n);
void abies_bignum_multiply_add(abies_bignum *n, uint32_t factor, uint32_t addend);
/* Returns the remainder. */
uint32_t abies_bignum_divide_by_billion(abies_bignum *n);
/* Multiplies by 2^twos * 5^fives and rounds down. Returns whether anything was lost. */
bool abies_bignum_scale(abies_bignum *n, int twos, int fives);

#endif
