/* The error, gamma and Bessel functions, where the C library computes them in full. */
#include "quad/library.h"

#if ABIES_HAS_REAL16 && ABIES_HAS_FULL_QUAD_LIBRARY

UNARY(erf)
UNARY(erfc)
UNARY(lgamma)
UNARY(tgamma)

abies_real16 QUAD_LIBRARY(j0)(abies_real16), QUAD_LIBRARY(j1)(abies_real16);
abies_real16 QUAD_LIBRARY(y0)(abies_real16), QUAD_LIBRARY(y1)(abies_real16);
abies_real16 QUAD_LIBRARY(jn)(int, abies_real16), QUAD_LIBRARY(yn)(int, abies_real16);

abies_real16 abies_j016(abies_real16 x) { return QUAD_LIBRARY(j0)(x); }
abies_real16 abies_j116(abies_real16 x) { return QUAD_LIBRARY(j1)(x); }
abies_real16 abies_jn16(int32_t n, abies_real16 x) { return QUAD_LIBRARY(jn)(n, x); }
abies_real16 abies_y016(abies_real16 x) { return QUAD_LIBRARY(y0)(x); }
abies_real16 abies_y116(abies_real16 x) { return QUAD_LIBRARY(y1)(x); }
abies_real16 abies_yn16(int32_t n, abies_real16 x) { return QUAD_LIBRARY(yn)(n, x); }

#define KIND 16
#include "intrinsics/erfc_scaled.inc"

abies_real16 _FortranAErfcScaled16(abies_real16 x) { return erfc_scaled16(x); }

#endif
