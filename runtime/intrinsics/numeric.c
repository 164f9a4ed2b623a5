/* Elemental numeric functions that the compiler does not expand. */
#include "core/error.h"
#include "intrinsics/kinds.h"

#include <math.h>

#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/erfc_scaled.inc"
float _FortranAErfcScaled4(float x) { return (float)erfc_scaled10(x); }
double _FortranAErfcScaled8(double x) { return (double)erfc_scaled10(x); }
abies_real10 _FortranAErfcScaled10(abies_real10 x) { return erfc_scaled10(x); }
#else
#define KIND 8
#include "intrinsics/erfc_scaled.inc"
float _FortranAErfcScaled4(float x) { return (float)erfc_scaled8(x); }
double _FortranAErfcScaled8(double x) { return erfc_scaled8(x); }
#endif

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
