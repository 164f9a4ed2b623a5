/* Elemental numeric functions that the compiler does not expand. */
#include "core/error.h"
#include "intrinsics/kinds.h"

#include <math.h>

#if ABIES_HAS_REAL10
#define WIDE long double
#define WIDE_MATH(name) name##l
#else
#define WIDE double
#define WIDE_MATH(name) name
#endif

/* Any exponent beyond these overflows or underflows every kind. */
static int clamp(int64_t exponent) {
  enum { LIMIT = 1 << 20 };
  return exponent > LIMIT ? LIMIT : exponent < -LIMIT ? -LIMIT : (int)exponent;
}

static WIDE erfc_scaled(WIDE x) {
  if (isnan(x))
    return x;
  if (x < -110)
    return INFINITY;
  if (x < 12) {
    /* The square of the head is exact, and exp would magnify any error in it. */
    const WIDE head = WIDE_MATH(trunc)(x * 1024) / 1024;
    return WIDE_MATH(exp)(head * head) * WIDE_MATH(exp)((x - head) * (x + head)) *
           WIDE_MATH(erfc)(x);
  }
  /* Laplace's continued fraction, where erfc itself is on its way to underflow. */
  WIDE denominator = x;
  for (int k = 16; k > 0; --k)
    denominator = x + (WIDE)k / 2 / denominator;
  return (WIDE)0.564189583547756286948079451560772586L / denominator; /* 1 / sqrt(pi) */
}

#define KIND 4
#include "intrinsics/numeric.inc"
#define KIND 8
#include "intrinsics/numeric.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/numeric.inc"
#endif

/* SPACING of REAL(2) and REAL(3), which arrive widened. */
float _FortranASpacing2By4(float x) { return spacing4(x, 11, -13); }
float _FortranASpacing3By4(float x) { return spacing4(x, 8, FLT_MIN_EXP); }

/* Powers of UNSIGNED values, which compiled code passes as signed ones of the same bits. */
int64_t _FortranAUPow8(int64_t base, int64_t exponent) {
  uint64_t power = 1, square = (uint64_t)base;
  for (uint64_t n = (uint64_t)exponent; n > 0; n >>= 1, square *= square)
    if (n & 1)
      power *= square;
  return (int64_t)power;
}

int32_t _FortranAUPow4(int32_t base, int32_t exponent) {
  return (int32_t)_FortranAUPow8(base, (uint32_t)exponent);
}

int16_t _FortranAUPow2(int16_t base, int16_t exponent) {
  return (int16_t)_FortranAUPow8(base, (uint16_t)exponent);
}

int8_t _FortranAUPow1(int8_t base, int8_t exponent) {
  return (int8_t)_FortranAUPow8(base, (uint8_t)exponent);
}
