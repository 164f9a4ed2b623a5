/* Unsigned integers of 128 bits, for compilers with or without such a type. */
#ifndef ABIES_IO_WIDE_H
#define ABIES_IO_WIDE_H

#include "include/abies_platform.h"

/* In the order of a little-endian integer's bytes. */
typedef struct abies_wide {
  uint64_t low, high;
} abies_wide;

static inline int abies_bit_length(uint64_t value) {
#if ABIES_GNU_C
  return value ? 64 - __builtin_clzll(value) : 0;
#else
  int length = 0;
  for (int step = 32; step > 0; step /= 2)
    if (value >> step) {
      value >>= step;
      length += step;
    }
  return length + (int)value;
#endif
}

static inline int abies_wide_length(abies_wide n) {
  return n.high ? 64 + abies_bit_length(n.high) : abies_bit_length(n.low);
}

static inline bool abies_wide_is_zero(abies_wide n) { return (n.low | n.high) == 0; }

/* A shift may be of any size that is not negative. */
static inline abies_wide abies_wide_left(abies_wide n, int bits) {
  if (bits >= 64)
    return (abies_wide){0, bits < 128 ? n.low << (bits - 64) : 0};
  return (abies_wide){n.low << bits, n.high << bits | n.low >> 1 >> (63 - bits)};
}

static inline abies_wide abies_wide_right(abies_wide n, int bits) {
  if (bits >= 64)
    return (abies_wide){bits < 128 ? n.high >> (bits - 64) : 0, 0};
  return (abies_wide){n.low >> bits | n.high << 1 << (63 - bits), n.high >> bits};
}

/* The lowest `bits` bits, at most 128. */
static inline abies_wide abies_wide_cut(abies_wide n, int bits) {
  return abies_wide_right(abies_wide_left(n, 128 - bits), 128 - bits);
}

/* Sets the bits of `value`, shifted left. */
static inline abies_wide abies_wide_with(abies_wide n, uint64_t value, int shift) {
  const abies_wide bits = abies_wide_left((abies_wide){value, 0}, shift);
  return (abies_wide){n.low | bits.low, n.high | bits.high};
}

static inline abies_wide abies_wide_next(abies_wide n) {
  return (abies_wide){n.low + 1, n.high + (n.low == UINT64_MAX)};
}

static inline abies_wide abies_wide_previous(abies_wide n) {
  return (abies_wide){n.low - 1, n.high - (n.low == 0)};
}

#endif
