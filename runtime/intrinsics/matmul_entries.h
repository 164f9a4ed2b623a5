/* Macros that define MATMUL's entry points for pairs of operand types, as calls of MULTIPLY. */
#ifndef ABIES_INTRINSICS_MATMUL_ENTRIES_H
#define ABIES_INTRINSICS_MATMUL_ENTRIES_H

#include "intrinsics/matmul.h"

#define PAIR(left, right)                                                                          \
  ABIES_MERGED void _FortranAMatmul##left##right(                                                  \
      abies_descriptor *result, const abies_descriptor *x, const abies_descriptor *y,              \
      const char *file, int32_t line) {                                                            \
    MULTIPLY(result, x, y, file, line, false);                                                     \
  }                                                                                                \
  ABIES_MERGED void _FortranAMatmulTranspose##left##right(                                         \
      abies_descriptor *result, const abies_descriptor *x, const abies_descriptor *y,              \
      const char *file, int32_t line) {                                                            \
    MULTIPLY(result, x, y, file, line, true);                                                      \
  }

/* clang-format off */
#define WITH_SMALL_KINDS(left, right) \
  PAIR(left, right##1) PAIR(left, right##2) PAIR(left, right##4) PAIR(left, right##8)
#define WITH_INTEGERS(left) WITH_SMALL_KINDS(left, Integer) PAIR(left, Integer16)
#define WITH_UNSIGNEDS(left) WITH_SMALL_KINDS(left, Unsigned) PAIR(left, Unsigned16)
#define WITH_FLOATS(left) \
  PAIR(left, Real4) PAIR(left, Real8) PAIR(left, Real10) \
  PAIR(left, Complex4) PAIR(left, Complex8) PAIR(left, Complex10)
/* clang-format on */

#endif
