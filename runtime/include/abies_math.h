/* The mathematics that generated C calls, because it may not use _Complex, compiler built-ins or
   the C library's extensions. A number in a name is a Fortran kind. */
#ifndef ABIES_MATH_H
#define ABIES_MATH_H

#include "abies_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The complex functions have the branch cuts and special values of C's. Division scales its
   operands where they would otherwise overflow or underflow. abies_cpowi multiplies, by repeated
   squaring. */

abies_complex4 abies_csqrt4(abies_complex4 z);
abies_complex4 abies_cexp4(abies_complex4 z);
abies_complex4 abies_clog4(abies_complex4 z);
abies_complex4 abies_csin4(abies_complex4 z);
abies_complex4 abies_ccos4(abies_complex4 z);
abies_complex4 abies_ctan4(abies_complex4 z);
abies_complex4 abies_casin4(abies_complex4 z);
abies_complex4 abies_cacos4(abies_complex4 z);
abies_complex4 abies_catan4(abies_complex4 z);
abies_complex4 abies_csinh4(abies_complex4 z);
abies_complex4 abies_ccosh4(abies_complex4 z);
abies_complex4 abies_ctanh4(abies_complex4 z);
abies_complex4 abies_casinh4(abies_complex4 z);
abies_complex4 abies_cacosh4(abies_complex4 z);
abies_complex4 abies_catanh4(abies_complex4 z);
abies_complex4 abies_cpow4(abies_complex4 z, abies_complex4 w);
abies_complex4 abies_cpowi4(abies_complex4 z, int64_t n);
abies_complex4 abies_cdiv_scaled4(abies_complex4 a, abies_complex4 b);
float abies_j04(float x);
float abies_j14(float x);
float abies_jn4(int32_t n, float x);
float abies_y04(float x);
float abies_y14(float x);
float abies_yn4(int32_t n, float x);

abies_complex8 abies_csqrt8(abies_complex8 z);
abies_complex8 abies_cexp8(abies_complex8 z);
abies_complex8 abies_clog8(abies_complex8 z);
abies_complex8 abies_csin8(abies_complex8 z);
abies_complex8 abies_ccos8(abies_complex8 z);
abies_complex8 abies_ctan8(abies_complex8 z);
abies_complex8 abies_casin8(abies_complex8 z);
abies_complex8 abies_cacos8(abies_complex8 z);
abies_complex8 abies_catan8(abies_complex8 z);
abies_complex8 abies_csinh8(abies_complex8 z);
abies_complex8 abies_ccosh8(abies_complex8 z);
abies_complex8 abies_ctanh8(abies_complex8 z);
abies_complex8 abies_casinh8(abies_complex8 z);
abies_complex8 abies_cacosh8(abies_complex8 z);
abies_complex8 abies_catanh8(abies_complex8 z);
abies_complex8 abies_cpow8(abies_complex8 z, abies_complex8 w);
abies_complex8 abies_cpowi8(abies_complex8 z, int64_t n);
abies_complex8 abies_cdiv_scaled8(abies_complex8 a, abies_complex8 b);
double abies_j08(double x);
double abies_j18(double x);
double abies_jn8(int32_t n, double x);
double abies_y08(double x);
double abies_y18(double x);
double abies_yn8(int32_t n, double x);

#if ABIES_HAS_REAL10
abies_complex10 abies_csqrt10(abies_complex10 z);
abies_complex10 abies_cexp10(abies_complex10 z);
abies_complex10 abies_clog10(abies_complex10 z);
abies_complex10 abies_csin10(abies_complex10 z);
abies_complex10 abies_ccos10(abies_complex10 z);
abies_complex10 abies_ctan10(abies_complex10 z);
abies_complex10 abies_casin10(abies_complex10 z);
abies_complex10 abies_cacos10(abies_complex10 z);
abies_complex10 abies_catan10(abies_complex10 z);
abies_complex10 abies_csinh10(abies_complex10 z);
abies_complex10 abies_ccosh10(abies_complex10 z);
abies_complex10 abies_ctanh10(abies_complex10 z);
abies_complex10 abies_casinh10(abies_complex10 z);
abies_complex10 abies_cacosh10(abies_complex10 z);
abies_complex10 abies_catanh10(abies_complex10 z);
abies_complex10 abies_cpow10(abies_complex10 z, abies_complex10 w);
abies_complex10 abies_cpowi10(abies_complex10 z, int64_t n);
abies_complex10 abies_cdiv_scaled10(abies_complex10 a, abies_complex10 b);
long double abies_j010(long double x);
long double abies_j110(long double x);
long double abies_jn10(int32_t n, long double x);
long double abies_y010(long double x);
long double abies_y110(long double x);
long double abies_yn10(int32_t n, long double x);
#endif

#if ABIES_HAS_REAL16
/* libm's functions for REAL(16), which each C library names differently or lacks. */
abies_real16 abies_acos_f128(abies_real16 x);
abies_real16 abies_acosh_f128(abies_real16 x);
abies_real16 abies_asin_f128(abies_real16 x);
abies_real16 abies_asinh_f128(abies_real16 x);
abies_real16 abies_atan_f128(abies_real16 x);
abies_real16 abies_atanh_f128(abies_real16 x);
abies_real16 abies_cbrt_f128(abies_real16 x);
abies_real16 abies_ceil_f128(abies_real16 x);
abies_real16 abies_cos_f128(abies_real16 x);
abies_real16 abies_cosh_f128(abies_real16 x);
abies_real16 abies_exp_f128(abies_real16 x);
abies_real16 abies_exp2_f128(abies_real16 x);
abies_real16 abies_expm1_f128(abies_real16 x);
abies_real16 abies_fabs_f128(abies_real16 x);
abies_real16 abies_floor_f128(abies_real16 x);
abies_real16 abies_log_f128(abies_real16 x);
abies_real16 abies_log10_f128(abies_real16 x);
abies_real16 abies_log1p_f128(abies_real16 x);
abies_real16 abies_log2_f128(abies_real16 x);
abies_real16 abies_logb_f128(abies_real16 x);
abies_real16 abies_round_f128(abies_real16 x);
abies_real16 abies_sin_f128(abies_real16 x);
abies_real16 abies_sinh_f128(abies_real16 x);
abies_real16 abies_sqrt_f128(abies_real16 x);
abies_real16 abies_tan_f128(abies_real16 x);
abies_real16 abies_tanh_f128(abies_real16 x);
abies_real16 abies_trunc_f128(abies_real16 x);
abies_real16 abies_atan2_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_copysign_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_fmax_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_fmin_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_fmod_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_hypot_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_nextafter_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_pow_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_remainder_f128(abies_real16 x, abies_real16 y);
abies_real16 abies_fma_f128(abies_real16 x, abies_real16 y, abies_real16 z);
abies_real16 abies_frexp_f128(abies_real16 x, int *exponent);
abies_real16 abies_ldexp_f128(abies_real16 x, int exponent);

abies_complex16 abies_csqrt16(abies_complex16 z);
abies_complex16 abies_cexp16(abies_complex16 z);
abies_complex16 abies_clog16(abies_complex16 z);
abies_complex16 abies_csin16(abies_complex16 z);
abies_complex16 abies_ccos16(abies_complex16 z);
abies_complex16 abies_ctan16(abies_complex16 z);
abies_complex16 abies_casin16(abies_complex16 z);
abies_complex16 abies_cacos16(abies_complex16 z);
abies_complex16 abies_catan16(abies_complex16 z);
abies_complex16 abies_csinh16(abies_complex16 z);
abies_complex16 abies_ccosh16(abies_complex16 z);
abies_complex16 abies_ctanh16(abies_complex16 z);
abies_complex16 abies_casinh16(abies_complex16 z);
abies_complex16 abies_cacosh16(abies_complex16 z);
abies_complex16 abies_catanh16(abies_complex16 z);
abies_complex16 abies_cpow16(abies_complex16 z, abies_complex16 w);
abies_complex16 abies_cpowi16(abies_complex16 z, int64_t n);
abies_complex16 abies_cdiv_scaled16(abies_complex16 a, abies_complex16 b);

/* A call of a special function that the C library computes in double precision is a compile error.
 */
#if !ABIES_HAS_FULL_QUAD_LIBRARY
#define ABIES_SPECIAL(name)                                                                        \
  __attribute__((__error__("this C library has no " name " for REAL(16)")))
#else
#define ABIES_SPECIAL(name)
#endif
ABIES_SPECIAL("ERF") abies_real16 abies_erf_f128(abies_real16 x);
ABIES_SPECIAL("ERFC") abies_real16 abies_erfc_f128(abies_real16 x);
ABIES_SPECIAL("ERFC_SCALED") abies_real16 _FortranAErfcScaled16(abies_real16 x);
ABIES_SPECIAL("GAMMA") abies_real16 abies_tgamma_f128(abies_real16 x);
ABIES_SPECIAL("LOG_GAMMA") abies_real16 abies_lgamma_f128(abies_real16 x);
ABIES_SPECIAL("BESSEL_J0") abies_real16 abies_j016(abies_real16 x);
ABIES_SPECIAL("BESSEL_J1") abies_real16 abies_j116(abies_real16 x);
ABIES_SPECIAL("BESSEL_JN") abies_real16 abies_jn16(int32_t n, abies_real16 x);
ABIES_SPECIAL("BESSEL_Y0") abies_real16 abies_y016(abies_real16 x);
ABIES_SPECIAL("BESSEL_Y1") abies_real16 abies_y116(abies_real16 x);
ABIES_SPECIAL("BESSEL_YN") abies_real16 abies_yn16(int32_t n, abies_real16 x);
#endif

/* REAL(2) is IEEE half precision and REAL(3) is bfloat16. Narrowing rounds to nearest, ties to
 * even. */
float abies_real2_to_float(uint16_t bits);
uint16_t abies_real2_from_double(double x);
float abies_real3_to_float(uint16_t bits);
uint16_t abies_real3_from_double(double x);

/* These save to and restore from an IEEE_STATUS_TYPE (32 bytes) or an IEEE_MODES_TYPE (8 bytes). */
int32_t abies_fegetenv(void *status);
int32_t abies_fesetenv(void *status);
int32_t abies_fegetmode(void *modes);
int32_t abies_fesetmode(void *modes);

/* As the glibc functions of the same names, on every target. -1 is the set of all flags. */
int32_t abies_fetestexcept(int32_t flags);
int32_t abies_feclearexcept(int32_t flags);
int32_t abies_feraiseexcept(int32_t flags);
int32_t abies_fegetexcept(void);
int32_t abies_feenableexcept(int32_t flags);
int32_t abies_fedisableexcept(int32_t flags);

/* 0 is toward zero, 1 to nearest, 2 upward and 3 downward. A mode that the target lacks is ignored.
 */
int32_t abies_get_rounding(void);
void abies_set_rounding(int32_t mode);

#ifdef __cplusplus
}
#endif

#endif
