/* Arithmetic on long integers. One operand always fits in a limb. */
#include "io/bignum.h"

#include <string.h>

ABIES_MERGED const uint64_t abies_powers_of_five[ABIES_MAX_POWER_OF_FIVE + 1] = {
    1u,
    5u,
    25u,
    125u,
    625u,
    3125u,
    15625u,
    78125u,
    390625u,
    1953125u,
    9765625u,
    48828125u,
    244140625u,
    1220703125u,
    6103515625u,
    30517578125u,
    152587890625u,
    762939453125u,
    3814697265625u,
    19073486328125u,
    95367431640625u,
    476837158203125u,
    2384185791015625u,
    11920928955078125u,
    59604644775390625u,
    298023223876953125u,
    1490116119384765625u,
    7450580596923828125u};

enum { FIVES_PER_LIMB = 13 };

static void trim(abies_bignum *n) {
  while (n->count > 0 && n->limb[n->count - 1] == 0)
    --n->count;
}

void abies_bignum_set(abies_bignum *n, abies_wide value) {
  memcpy(n->limb, &value, sizeof value);
  n->count = 4;
  trim(n);
}

int abies_bignum_bit_length(const abies_bignum *n) {
  return n->count ? 32 * (n->count - 1) + abies_bit_length(n->limb[n->count - 1]) : 0;
}

void abies_bignum_multiply_add(abies_bignum *n, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (int i = 0; i < n->count; ++i) {
    carry += (uint64_t)n->limb[i] * factor;
    n->limb[i] = (uint32_t)carry;
    carry >>= 32;
  }
  if (carry)
    n->limb[n->count++] = (uint32_t)carry;
}

/* Inline, so that a constant divisor becomes a multiplication. */
static inline uint32_t divide(abies_bignum *n, uint32_t divisor) {
  uint64_t remainder = 0;
  for (int i = n->count - 1; i >= 0; --i) {
    const uint64_t dividend = remainder << 32 | n->limb[i];
    n->limb[i] = (uint32_t)(dividend / divisor);
    remainder = dividend % divisor;
  }
  trim(n);
  return (uint32_t)remainder;
}

uint32_t abies_bignum_divide_by_billion(abies_bignum *n) { return divide(n, 1000000000); }

static void shift_left(abies_bignum *n, int bits) {
  abies_bignum_multiply_add(n, (uint32_t)1 << bits % 32, 0);
  if (n->count == 0)
    return;
  const int limbs = bits / 32;
  memmove(n->limb + limbs, n->limb, (size_t)n->count * sizeof *n->limb);
  memset(n->limb, 0, (size_t)limbs * sizeof *n->limb);
  n->count += limbs;
}

static bool shift_right(abies_bignum *n, int bits) {
  const int limbs = (bits + 31) / 32;
  shift_left(n, 32 * limbs - bits);
  const int dropped = limbs < n->count ? limbs : n->count;
  bool lost = false;
  for (int i = 0; i < dropped; ++i)
    lost |= n->limb[i] != 0;
  n->count -= dropped;
  memmove(n->limb, n->limb + dropped, (size_t)n->count * sizeof *n->limb);
  return lost;
}

bool abies_bignum_scale(abies_bignum *n, int twos, int fives) {
  for (; fives >= FIVES_PER_LIMB; fives -= FIVES_PER_LIMB)
    abies_bignum_multiply_add(n, (uint32_t)abies_powers_of_five[FIVES_PER_LIMB], 0);
  if (fives > 0)
    abies_bignum_multiply_add(n, (uint32_t)abies_powers_of_five[fives], 0);
  bool lost = false;
  if (twos >= 0)
    shift_left(n, twos);
  else
    lost = shift_right(n, -twos);
  for (; fives <= -FIVES_PER_LIMB; fives += FIVES_PER_LIMB)
    lost |= divide(n, (uint32_t)abies_powers_of_five[FIVES_PER_LIMB]) != 0;
  if (fives < 0)
    lost |= divide(n, (uint32_t)abies_powers_of_five[-fives]) != 0;
  return lost;
}
