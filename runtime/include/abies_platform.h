/* Every difference between C compilers that generated C and the runtime care about. */
#ifndef ABIES_PLATFORM_H
#define ABIES_PLATFORM_H

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "C from Abies needs a little-endian target: its static data is laid out so"
#endif
#if !defined(__BYTE_ORDER__) && !defined(__LITTLE_ENDIAN__) && !defined(_WIN32) &&                 \
    !defined(__x86_64__) && !defined(__i386__) && !defined(__riscv)
#error "this compiler does not tell its byte order: define __LITTLE_ENDIAN__ if that is what it is"
#endif
#if UINTPTR_MAX != UINT32_MAX && UINTPTR_MAX != UINT64_MAX
#error "C from Abies needs a target with 32-bit or 64-bit pointers"
#endif
#if FLT_RADIX != 2 || FLT_MANT_DIG != 24 || DBL_MANT_DIG != 53
#error "C from Abies needs float and double in the formats of IEEE 754"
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
#define ABIES_SHARED __attribute((__weak__)) /* glibc defines __attribute__ away under tcc */
#endif
#if ABIES_GNU_C && !defined(__wasm__)
#define ABIES_COMMON __attribute__((__common__))
#elif defined(_MSC_VER)
#define ABIES_COMMON
#else
#define ABIES_COMMON ABIES_SHARED
#endif

/* The initializer of a large array. tcc would write all its zeros into the program's file. */
#ifdef __TINYC__
#define ABIES_ZEROS
#else
#define ABIES_ZEROS = {0}
#endif

/* In a shared library, an ABIES_PROTECTED definition is exported, but no other library's can take
   its place. A program must then not copy an ABIES_IMPORTED variable into its own memory. */
#if ABIES_GNU_C && defined(__ELF__) && defined(__PIC__) && !defined(__PIE__)
#define ABIES_PROTECTED __attribute__((__visibility__("protected")))
#else
#define ABIES_PROTECTED
#endif
#if ABIES_GNU_C && !defined(__clang__) && __GNUC__ >= 12 && defined(__ELF__) &&                    \
    (defined(__x86_64__) || defined(__i386__))
#define ABIES_IMPORTED __attribute__((__nodirect_extern_access__))
#else
#define ABIES_IMPORTED
#endif

/* Starts the definition of a function that runs when the program or library is loaded, before the
   constructors of C++ objects. */
#if ABIES_GNU_C
#define ABIES_AT_LOAD(name) __attribute__((__constructor__(101))) static void name(void)
#elif defined(_MSC_VER)
#pragma section(".CRT$XCT", read)
#define ABIES_AT_LOAD(name)                                                                        \
  static void name(void);                                                                          \
  __declspec(allocate(".CRT$XCT")) static void (*volatile const name##_entry)(void) = name;        \
  static void name(void)
#else
#define ABIES_AT_LOAD(name) __attribute((__constructor__)) static void name(void)
#endif

/* Before each external definition of the runtime, as a bundle has it. A program that holds several
   bundles keeps one copy. On Windows the linker would not find a weak function in a library. */
#if defined(ABIES_IN_BUNDLE) && !defined(_WIN32) && !defined(__CYGWIN__) &&                        \
    (ABIES_GNU_C || defined(__TINYC__))
#define ABIES_MERGED __attribute((__weak__)) /* under tcc, glibc's headers blank __attribute__ */
#else
#define ABIES_MERGED
#endif

/* Constants for static data. `payload` is a string of hexadecimal digits. A compiler that can spell
   only the plain NaN stops at any other. */
#if ABIES_GNU_C
#define ABIES_INFINITY4 __builtin_inff()
#define ABIES_MINUS_INFINITY4 (-__builtin_inff())
#define ABIES_MINUS(nan) (-(nan))
#define ABIES_PLAIN_NAN4 __builtin_nanf("")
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
#define ABIES_PLAIN_NAN4 __nan__
#else
#define ABIES_PLAIN_NAN4 (-(ABIES_INFINITY4 * 0.0f))
#endif
#define ABIES_NAN4(payload) this_C_compiler_cannot_write_a_NaN_with_a_sign_or_a_payload
#define ABIES_NAN8 ABIES_NAN4
#define ABIES_NAN10 ABIES_NAN4
#define ABIES_SIGNALLING_NAN4 ABIES_NAN4
#define ABIES_SIGNALLING_NAN8 ABIES_NAN4
#define ABIES_SIGNALLING_NAN10 ABIES_NAN4
#endif
#define ABIES_PLAIN_NAN8 ((double)ABIES_PLAIN_NAN4)
#define ABIES_PLAIN_NAN10 ((long double)ABIES_PLAIN_NAN4)
#define ABIES_PLAIN_NAN16 ABIES_NAN16("")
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

/* clang-cl has the type, but divides it by calling a library that Microsoft's linker is not given.
 */
#if defined(__SIZEOF_INT128__) && !defined(__TINYC__) &&                                           \
    (!defined(_MSC_VER) || defined(ABIES_LINKS_COMPILER_RT))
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

/* REAL(16) is IEEE 754's binary128. ABIES_REAL16_C makes a literal of it. */
#if ABIES_GNU_C && ABIES_HAS_INTEGER16 && LDBL_MANT_DIG == 113
#define ABIES_HAS_REAL16 1
#define ABIES_REAL16_C(number) number##L
#define ABIES_NAN16(payload) __builtin_nanl(payload)
#define ABIES_SIGNALLING_NAN16(payload) __builtin_nansl(payload)
#elif ABIES_GNU_C && ABIES_HAS_INTEGER16 && defined(__SIZEOF_FLOAT128__)
#define ABIES_HAS_REAL16 1
#define ABIES_REAL16_C(number) (__extension__ number##Q)
#define ABIES_NAN16(payload) __builtin_nanf128(payload)
#define ABIES_SIGNALLING_NAN16(payload) __builtin_nansf128(payload)
#else
#define ABIES_HAS_REAL16 0
#endif
#define ABIES_INFINITY16 ((abies_real16)ABIES_INFINITY4)
#define ABIES_MINUS_INFINITY16 ((abies_real16)ABIES_MINUS_INFINITY4)

/* What Fortran can ask about its target, with ABIES_HAS_INTEGER16, _REAL10 and _REAL16 above. The
   driver reads these from the preprocessor, so each is a plain number. */
#if UINTPTR_MAX == UINT64_MAX
#define ABIES_POINTER_SIZE 8
#else
#define ABIES_POINTER_SIZE 4
#endif
#if defined(__LP64__) || defined(_LP64)
#define ABIES_LONG_SIZE 8
#else
#define ABIES_LONG_SIZE 4
#endif
/* Of eight-byte numbers in a struct. */
#if defined(__i386__) && !defined(_WIN32)
#define ABIES_INT64_ALIGNMENT 4
#else
#define ABIES_INT64_ALIGNMENT 8
#endif
#if ABIES_HAS_REAL10
#define ABIES_LONG_DOUBLE_KIND 10
#elif ABIES_HAS_REAL16 && LDBL_MANT_DIG == 113
#define ABIES_LONG_DOUBLE_KIND 16
#elif LDBL_MANT_DIG == DBL_MANT_DIG
#define ABIES_LONG_DOUBLE_KIND 8
#else
#define ABIES_LONG_DOUBLE_KIND (-1)
#endif
#if INT_FAST16_MAX == INT16_MAX
#define ABIES_FAST16_SIZE 2
#elif INT_FAST16_MAX == INT32_MAX
#define ABIES_FAST16_SIZE 4
#else
#define ABIES_FAST16_SIZE 8
#endif
#if INT_FAST32_MAX == INT32_MAX
#define ABIES_FAST32_SIZE 4
#else
#define ABIES_FAST32_SIZE 8
#endif
/* Where REAL(16) is `long double`, only glibc computes the special functions beyond double
   precision. */
#if ABIES_HAS_REAL16 && (LDBL_MANT_DIG != 113 || defined(__GLIBC__))
#define ABIES_HAS_FULL_QUAD_LIBRARY 1
#else
#define ABIES_HAS_FULL_QUAD_LIBRARY 0
#endif
/* Exception flags and rounding modes. */
#ifdef __wasm__
#define ABIES_HAS_IEEE_FLAGS 0
#else
#define ABIES_HAS_IEEE_FLAGS 1
#endif
#if defined(__GLIBC__) && (defined(__x86_64__) || defined(__i386__))
#define ABIES_HAS_IEEE_HALTING 1
#else
#define ABIES_HAS_IEEE_HALTING 0
#endif
#if ABIES_GNU_C && (defined(__x86_64__) || defined(__aarch64__))
#define ABIES_HAS_UNDERFLOW_CONTROL 1
#else
#define ABIES_HAS_UNDERFLOW_CONTROL 0
#endif

#endif
