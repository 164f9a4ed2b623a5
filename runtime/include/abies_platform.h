/* Every difference between C compilers that generated C and the runtime care about. */
#ifndef ABIES_PLATFORM_H
#define ABIES_PLATFORM_H

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Fortran translated by Abies needs a little-endian target: its static data is laid out so"
#endif
#if UINTPTR_MAX != UINT32_MAX && UINTPTR_MAX != UINT64_MAX
#error "Fortran translated by Abies needs a target with 32-bit or 64-bit pointers"
#endif
#if FLT_RADIX != 2 || FLT_MANT_DIG != 24 || DBL_MANT_DIG != 53
#error "Fortran translated by Abies needs float and double in the formats of IEEE 754"
#endif

#if defined(__GNUC__) && !defined(__TINYC__)
#define ABIES_GNU_C 1
#else
#define ABIES_GNU_C 0
#endif

#ifdef __cplusplus
#define ABIES_ALIGNED(bytes) alignas(bytes)
#define ABIES_NORETURN [[noreturn]]
#define ABIES_STATIC_ASSERT static_assert
#else
#define ABIES_ALIGNED(bytes) _Alignas(bytes)
#define ABIES_NORETURN _Noreturn
#define ABIES_STATIC_ASSERT _Static_assert
#endif

/* C leaves both of these to the compiler. */
ABIES_STATIC_ASSERT((int32_t)UINT32_MAX == -1 && -2 >> 1 == -1,
                    "conversion to a signed type must wrap, and >> must keep the sign");

/* Marks a type whose accesses may overlap an object of any other type. */
#if ABIES_GNU_C
#define ABIES_MAY_ALIAS __attribute__((__may_alias__))
#else
#define ABIES_MAY_ALIAS
#endif

/* As ABIES_MAY_ALIAS, for a number that may also be misaligned, as EQUIVALENCE allows. */
#if ABIES_GNU_C
#define ABIES_ANYWHERE __attribute__((__may_alias__, __aligned__(1)))
#else
#define ABIES_ANYWHERE
#endif

/* ABIES_BARRIER: no access to memory moves across it, and `storage` may have been read or written.
   Any other compiler must do no type-based alias analysis. */
#if ABIES_GNU_C
#define ABIES_BARRIER(storage) __asm__ __volatile__("" : : "r"(storage) : "memory")
#else
#define ABIES_BARRIER(storage) ((void)(storage))
#endif

/* Before a loop: no iteration touches memory that another writes. */
#if ABIES_GNU_C && !defined(__clang__)
#define ABIES_INDEPENDENT _Pragma("GCC ivdep")
#else
#define ABIES_INDEPENDENT
#endif

/* Before a function with loops worth vectorizing: it is also compiled for AVX2, and the loader
   picks the version. That leaves out fused multiply-add, so both give the same results. */
#if ABIES_GNU_C && !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__) &&             \
    defined(__OPTIMIZE__) && !defined(__AVX2__) && !defined(__SANITIZE_ADDRESS__) &&               \
    !defined(__SANITIZE_THREAD__) && !defined(ABIES_NO_WIDE_VECTORS)
#define ABIES_WIDE_VECTORS __attribute__((__target_clones__("avx2", "default")))
#else
#define ABIES_WIDE_VECTORS
#endif

#if ABIES_GNU_C
#define ABIES_PREFETCH(address) __builtin_prefetch(address)
#define ABIES_IS_LESS(a, b) __builtin_isless(a, b)
#else
#define ABIES_PREFETCH(address) ((void)(address))
#define ABIES_IS_LESS(a, b) ((a) == (a) && (b) == (b) && (a) < (b))
#endif

/* For functions that are too many and too small to be worth the optimizer's time. */
#if defined(__clang__)
#define ABIES_UNOPTIMIZED __attribute__((__optnone__))
#elif ABIES_GNU_C
#define ABIES_UNOPTIMIZED __attribute__((__optimize__("O0")))
#else
#define ABIES_UNOPTIMIZED
#endif

/* ABIES_SHARED data is defined alike in several files, and the linker keeps one. ABIES_COMMON data
   takes the largest size and any initial values from all files. WebAssembly and MSVC have no such
   linkage; there, files that disagree about a size (on MSVC, that share a block) must be translated
   together. */
#if defined(_WIN32)
#define ABIES_SHARED __declspec(selectany)
#else
#define ABIES_SHARED __attribute__((__weak__))
#endif
#if ABIES_GNU_C && !defined(__wasm__)
#define ABIES_COMMON __attribute__((__common__))
#elif defined(_MSC_VER)
#define ABIES_COMMON
#else
#define ABIES_COMMON ABIES_SHARED
#endif

/* Constants for static data. `payload` is a string of hexadecimal digits; a compiler that cannot
   spell one gives the default NaN. */
#if ABIES_GNU_C
#define ABIES_INFINITY4 __builtin_inff()
#define ABIES_MINUS_INFINITY4 (-__builtin_inff())
#define ABIES_MINUS(nan) (-(nan))
#define ABIES_NAN4(payload) __builtin_nanf(payload)
#define ABIES_NAN8(payload) __builtin_nan(payload)
#define ABIES_NAN10(payload) __builtin_nanl(payload)
#define ABIES_SIGNALLING_NAN4(payload) __builtin_nansf(payload)
#define ABIES_SIGNALLING_NAN8(payload) __builtin_nans(payload)
#define ABIES_SIGNALLING_NAN10(payload) __builtin_nansl(payload)
#else
#define ABIES_INFINITY4 ((float)(1e300 * 1e300))
#define ABIES_MINUS_INFINITY4 ((float)(-1e300 * 1e300))
#define ABIES_MINUS(nan) nan
#ifdef __TINYC__
#define ABIES_NAN4(payload) __nan__
#else
#define ABIES_NAN4(payload) (-(ABIES_INFINITY4 * 0.0f))
#endif
#define ABIES_NAN8 ABIES_NAN4
#define ABIES_NAN10 ABIES_NAN4
#define ABIES_SIGNALLING_NAN4 ABIES_NAN4
#define ABIES_SIGNALLING_NAN8 ABIES_NAN4
#define ABIES_SIGNALLING_NAN10 ABIES_NAN4
#endif
#define ABIES_INFINITY8 ((double)ABIES_INFINITY4)
#define ABIES_INFINITY10 ((long double)ABIES_INFINITY4)
#define ABIES_MINUS_INFINITY8 ((double)ABIES_MINUS_INFINITY4)
#define ABIES_MINUS_INFINITY10 ((long double)ABIES_MINUS_INFINITY4)

/* Declares a member that holds a pointer in eight bytes on every target, so that a record has the
   layout the Fortran front end assumed. It takes one positional initializer. */
#if UINTPTR_MAX == UINT64_MAX
#define ABIES_SLOT(type, name) type name
#else
#define ABIES_SLOT(type, name)                                                                     \
  ABIES_ALIGNED(8) type name;                                                                      \
  uint32_t:                                                                                        \
  32
#endif

#define ABIES_HAS_64_BIT_POINTERS (UINTPTR_MAX == UINT64_MAX)

#if defined(__SIZEOF_INT128__) && !defined(__TINYC__)
#define ABIES_HAS_INTEGER16 1
__extension__ typedef __int128 abies_int128;
__extension__ typedef unsigned __int128 abies_uint128;
#else
#define ABIES_HAS_INTEGER16 0
#endif

/* REAL(10) is the x87 format in sixteen bytes. */
#if LDBL_MANT_DIG == 64 && UINTPTR_MAX == UINT64_MAX
#define ABIES_HAS_REAL10 1
#else
#define ABIES_HAS_REAL10 0
#endif

#endif
