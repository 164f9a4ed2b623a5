/* The vocabulary of the .inc files, each of which is written once and included once for each kind:

     #define KIND 4
     #include "intrinsics/something.inc"

   Inside it, KINDED(name) is name4, REAL is float, MATH(sqrt) is sqrtf, and so on. It undefines
   KIND. quad/quad.h adds the real kind 16. */
#ifndef ABIES_INTRINSICS_KINDS_H
#define ABIES_INTRINSICS_KINDS_H

#include "include/abies_types.h"

#define PASTE_EXPANDED(a, b) a##b
#define PASTE(a, b) PASTE_EXPANDED(a, b)
#define KINDED(name) PASTE(name, KIND)

#define INTEGER KINDED(abies_integer)
#define UNSIGNED KINDED(abies_unsigned)
#define REAL KINDED(abies_real)
#define COMPLEX KINDED(abies_complex)
#define MATH(name) KINDED(MATH_OF_KIND_)(name)
#define LIMIT(name) KINDED(LIMIT_OF_KIND_)(name) /* LIMIT(MAX) is FLT_MAX */
#define LITERAL(number) KINDED(LITERAL_OF_KIND_)(number)

typedef int8_t abies_integer1;
typedef int16_t abies_integer2;
typedef int32_t abies_integer4;
typedef int64_t abies_integer8;
typedef uint8_t abies_unsigned1;
typedef uint16_t abies_unsigned2;
typedef uint32_t abies_unsigned4;
typedef uint64_t abies_unsigned8;
#if ABIES_HAS_INTEGER16
typedef abies_int128 abies_integer16;
typedef abies_uint128 abies_unsigned16;
#endif

typedef float abies_real4;
typedef double abies_real8;
typedef long double abies_real10;
#define MATH_OF_KIND_4(name) name##f
#define MATH_OF_KIND_8(name) name
#define MATH_OF_KIND_10(name) name##l
#define LIMIT_OF_KIND_4(name) FLT_##name
#define LIMIT_OF_KIND_8(name) DBL_##name
#define LIMIT_OF_KIND_10(name) LDBL_##name
#define LITERAL_OF_KIND_4(number) number##F
#define LITERAL_OF_KIND_8(number) number
#define LITERAL_OF_KIND_10(number) number##L

#endif
