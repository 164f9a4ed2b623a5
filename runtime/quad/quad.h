/* What the files of this folder share. They hold all of REAL(16) but its I/O, so that a program
   that does not use the kind links none of it. */
#ifndef ABIES_QUAD_QUAD_H
#define ABIES_QUAD_QUAD_H

#include "include/abies_arithmetic.h"
#include "intrinsics/kinds.h"

#include <math.h>

#if ABIES_HAS_REAL16

#define MATH_OF_KIND_16(name) abies_##name##_f128
#define LIMIT_OF_KIND_16(name) QUAD_##name
#define LITERAL_OF_KIND_16(number) ABIES_REAL16_C(number)

#define QUAD_MANT_DIG 113
#define QUAD_MIN_EXP (-16381)
#define QUAD_MAX_EXP 16384
#define QUAD_EPSILON ABIES_REAL16_C(0x1p-112)
#define QUAD_MIN ABIES_REAL16_C(0x1p-16382)
#define QUAD_MAX ABIES_REAL16_C(0x1.ffffffffffffffffffffffffffffp+16383)

/* The C library's function, by the name that it has here. */
#if defined(__GLIBC__) && LDBL_MANT_DIG != 113
#define QUAD_LIBRARY(name) name##f128
#elif LDBL_MANT_DIG == 113
#define QUAD_LIBRARY(name) name##l
#else
#define QUAD_LIBRARY(name) name##q /* GCC's libquadmath */
#endif

/* The C library's macros may take __float128 for a long double. */
#undef isfinite
#undef isinf
#undef isless
#undef isnan
#define isfinite __builtin_isfinite
#define isinf __builtin_isinf
#define isless __builtin_isless
#define isnan __builtin_isnan

#endif
#endif
