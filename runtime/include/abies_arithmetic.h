/* The inline arithmetic of generated C. A suffix such as _i32 or _f64 is the operands' type, and a
   bare number is a Fortran kind. */
#ifndef ABIES_ARITHMETIC_H
#define ABIES_ARITHMETIC_H

#include "abies_math.h"

/* ---- Integers ---- */

#define ABIES_JOIN_(first, second) first##second
#define ABIES_JOIN(first, second) ABIES_JOIN_(first, second)

#define ABIES_SIGNED int32_t
#define ABIES_UNSIGNED uint32_t
#define ABIES_SUFFIX _i32
#include "abies_integer.inc"

#define ABIES_SIGNED int64_t
#define ABIES_UNSIGNED uint64_t
#define ABIES_SUFFIX _i64
#include "abies_integer.inc"

/* `bits` is a number of `width` bits. */
static inline int32_t abies_ctlz_u64(uint64_t bits, int32_t width) {
#if ABIES_GNU_C
  return bits ? __builtin_clzll(bits) - (64 - width) : width;
#else
  for (; bits; bits >>= 1)
    --width;
  return width;
#endif
}

static inline int32_t abies_cttz_u64(uint64_t bits, int32_t width) {
  return bits ? 63 - abies_ctlz_u64(bits & (0 - bits), 64) : width;
}

static inline int32_t abies_ctpop_u64(uint64_t bits) {
#if ABIES_GNU_C
  return __builtin_popcountll(bits);
#else
  int32_t count = 0;
  for (; bits; bits &= bits - 1)
    ++count;
  return count;
#endif
}

#if ABIES_HAS_INTEGER16
#define ABIES_INT128(high, low) ((abies_int128)((abies_uint128)(high) << 64 | (low)))

#define ABIES_SIGNED abies_int128
#define ABIES_UNSIGNED abies_uint128
#define ABIES_SUFFIX _i128
#include "abies_integer.inc"

/* For `%`, Debian's support library for WebAssembly needs a stack protector that its C library
   lacks. The volatile quotient keeps the compiler from turning these into `%` again. */
static inline abies_int128 abies_rem_i128(abies_int128 a, abies_int128 b) {
  const volatile abies_int128 quotient = a / b;
  return a - quotient * b;
}
static inline abies_uint128 abies_rem_u128(abies_uint128 a, abies_uint128 b) {
  const volatile abies_uint128 quotient = a / b;
  return a - quotient * b;
}

static inline int32_t abies_ctlz_u128(abies_uint128 bits, int32_t width) {
  const uint64_t high = (uint64_t)(bits >> 64);
  return high ? abies_ctlz_u64(high, width - 64) : width - 64 + abies_ctlz_u64((uint64_t)bits, 64);
}

static inline int32_t abies_cttz_u128(abies_uint128 bits, int32_t width) {
  const uint64_t low = (uint64_t)bits;
  return low ? abies_cttz_u64(low, 64) : 64 + abies_cttz_u64((uint64_t)(bits >> 64), width - 64);
}

static inline int32_t abies_ctpop_u128(abies_uint128 bits) {
  return abies_ctpop_u64((uint64_t)bits) + abies_ctpop_u64((uint64_t)(bits >> 64));
}
#endif

/* ---- The bits of reals ---- */

static inline int32_t abies_bits_of_f32(float x) {
  return (union {
           float real;
           int32_t bits;
         }){.real = x}
      .bits;
}

static inline int64_t abies_bits_of_f64(double x) {
  return (union {
           double real;
           int64_t bits;
         }){.real = x}
      .bits;
}

static inline float abies_real4_from_bits(uint32_t bits) {
  return (union {
           float real;
           uint32_t bits;
         }){.bits = bits}
      .real;
}

static inline double abies_real8_from_bits(uint64_t bits) {
  return (union {
           double real;
           uint64_t bits;
         }){.bits = bits}
      .real;
}

/* `classes` has a bit for each of: signalling NaN, quiet NaN, -infinity, -normal, -subnormal, -0,
   +0, +subnormal, +normal, +infinity. This looks only at bits, so that it raises no exception. */
static inline bool abies_is_class(bool is_negative, uint64_t exponent, uint64_t largest_exponent,
                                  uint64_t fraction, int fraction_bits, int32_t classes) {
  if (exponent == largest_exponent && fraction != 0)
    return classes >> (fraction >> (fraction_bits - 1)) & 1;
  const int size = exponent == largest_exponent ? 3 : exponent != 0 ? 2 : fraction != 0;
  return classes >> (is_negative ? 5 - size : 6 + size) & 1;
}

static inline bool abies_is_ieee_class(uint64_t bits, int width, int fraction_bits,
                                       int32_t classes) {
  const uint64_t largest_exponent = UINT64_MAX >> (65 - width + fraction_bits);
  return abies_is_class(bits >> (width - 1) & 1, bits >> fraction_bits & largest_exponent,
                        largest_exponent, bits & UINT64_MAX >> (64 - fraction_bits), fraction_bits,
                        classes);
}

static inline bool abies_is_class_f16(uint16_t bits, int32_t classes) {
  return abies_is_ieee_class(bits, 16, 10, classes);
}

static inline bool abies_is_class_bf16(uint16_t bits, int32_t classes) {
  return abies_is_ieee_class(bits, 16, 7, classes);
}

static inline bool abies_is_class_f32(float x, int32_t classes) {
  return abies_is_ieee_class((uint32_t)abies_bits_of_f32(x), 32, 23, classes);
}

static inline bool abies_is_class_f64(double x, int32_t classes) {
  return abies_is_ieee_class((uint64_t)abies_bits_of_f64(x), 64, 52, classes);
}

#if ABIES_HAS_REAL10
typedef union abies_x87 {
  abies_real10 real;
  struct {
    uint64_t significand;
    uint16_t sign_and_exponent;
  } bits;
} abies_x87;

static inline abies_real10 abies_real10_from_bits(uint16_t high, uint64_t low) {
  return (abies_x87){.bits = {low, high}}.real;
}

static inline bool abies_is_class_f80(abies_real10 x, int32_t classes) {
  const abies_x87 number = {.real = x};
  const uint16_t high = number.bits.sign_and_exponent;
  return abies_is_class(high >> 15, high & 0x7FFFu, 0x7FFF, number.bits.significand & INT64_MAX, 63,
                        classes);
}

#if ABIES_HAS_INTEGER16
static inline abies_int128 abies_bits_of_f80(abies_real10 x) {
  const abies_x87 number = {.real = x};
  return ABIES_INT128((int16_t)number.bits.sign_and_exponent, number.bits.significand);
}
#endif
#endif

#if ABIES_HAS_REAL16
typedef union abies_binary128 {
  abies_real16 real;
  abies_uint128 bits;
} abies_binary128;

static inline abies_int128 abies_bits_of_f128(abies_real16 x) {
  return (abies_int128)(abies_binary128){.real = x}.bits;
}

static inline abies_real16 abies_real16_from_bits(abies_uint128 bits) {
  return (abies_binary128){.bits = bits}.real;
}

/* Of the low half, only whether it is zero matters. */
static inline bool abies_is_class_f128(abies_real16 x, int32_t classes) {
  const abies_uint128 bits = (abies_uint128)abies_bits_of_f128(x);
  return abies_is_ieee_class((uint64_t)(bits >> 64) | ((uint64_t)bits != 0), 64, 48, classes);
}
#endif

/* ---- The complex results of BIND(C) functions ---- */

typedef union abies_either_complex4 {
  abies_complex4 own;
  abies_c_complex4 native;
} abies_either_complex4;

static inline abies_c_complex4 abies_to_c_complex4(abies_complex4 z) {
  return (abies_either_complex4){.own = z}.native;
}
static inline abies_complex4 abies_from_c_complex4(abies_c_complex4 z) {
  return (abies_either_complex4){.native = z}.own;
}

#if ABIES_HAS_REAL10
typedef union abies_either_complex10 {
  abies_complex10 own;
  abies_c_complex10 native;
} abies_either_complex10;

static inline abies_c_complex10 abies_to_c_complex10(abies_complex10 z) {
  return (abies_either_complex10){.own = z}.native;
}
static inline abies_complex10 abies_from_c_complex10(abies_c_complex10 z) {
  return (abies_either_complex10){.native = z}.own;
}
#endif

/* ---- Real and complex numbers ---- */

#define ABIES_REAL float
#define ABIES_KIND 4
#define ABIES_SUFFIX _f32
#include "abies_real.inc"

#define ABIES_REAL double
#define ABIES_KIND 8
#define ABIES_SUFFIX _f64
#include "abies_real.inc"

#if ABIES_HAS_REAL10
#define ABIES_REAL abies_real10
#define ABIES_KIND 10
#define ABIES_SUFFIX _f80
#include "abies_real.inc"
#endif

#if ABIES_HAS_REAL16
#define ABIES_REAL abies_real16
#define ABIES_KIND 16
#define ABIES_SUFFIX _f128
#include "abies_real.inc"
#endif

#endif
