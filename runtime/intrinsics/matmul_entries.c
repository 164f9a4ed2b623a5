/* MATMUL has an entry point for each pair of operand types. The descriptors say the same. */
#include "intrinsics/matmul.h"

#define PAIR(left, right)                                                                          \
  void _FortranAMatmul##left##right(abies_descriptor *result, const abies_descriptor *x,           \
                                    const abies_descriptor *y, const char *file, int32_t line) {   \
    abies_matmul(result, x, y, file, line, false);                                                 \
  }                                                                                                \
  void _FortranAMatmulTranspose##left##right(abies_descriptor *result, const abies_descriptor *x,  \
                                             const abies_descriptor *y, const char *file,          \
                                             int32_t line) {                                       \
    abies_matmul(result, x, y, file, line, true);                                                  \
  }

/* clang-format off */
#define WITH_SMALL_KINDS(left, right) \
  PAIR(left, right##1) PAIR(left, right##2) PAIR(left, right##4) PAIR(left, right##8)
#define WITH_INTEGERS(left) WITH_SMALL_KINDS(left, Integer) PAIR(left, Integer16)
#define WITH_UNSIGNEDS(left) WITH_SMALL_KINDS(left, Unsigned) PAIR(left, Unsigned16)
#define WITH_FLOATS(left) \
  PAIR(left, Real4) PAIR(left, Real8) PAIR(left, Real10) \
  PAIR(left, Complex4) PAIR(left, Complex8) PAIR(left, Complex10)

WITH_SMALL_KINDS(Integer1, Integer) WITH_FLOATS(Integer1) WITH_FLOATS(Unsigned1)
WITH_SMALL_KINDS(Integer2, Integer) WITH_FLOATS(Integer2) WITH_FLOATS(Unsigned2)
WITH_SMALL_KINDS(Integer4, Integer) WITH_FLOATS(Integer4) WITH_FLOATS(Unsigned4)
WITH_SMALL_KINDS(Integer8, Integer) WITH_FLOATS(Integer8) WITH_FLOATS(Unsigned8)
WITH_INTEGERS(Integer16) WITH_FLOATS(Integer16) WITH_FLOATS(Unsigned16)
WITH_INTEGERS(Real4) WITH_UNSIGNEDS(Real4) WITH_FLOATS(Real4)
WITH_INTEGERS(Real8) WITH_UNSIGNEDS(Real8) WITH_FLOATS(Real8)
WITH_INTEGERS(Real10) WITH_UNSIGNEDS(Real10) WITH_FLOATS(Real10)
WITH_INTEGERS(Complex4) WITH_UNSIGNEDS(Complex4) WITH_FLOATS(Complex4)
WITH_INTEGERS(Complex8) WITH_UNSIGNEDS(Complex8) WITH_FLOATS(Complex8)
WITH_INTEGERS(Complex10) WITH_UNSIGNEDS(Complex10) WITH_FLOATS(Complex10)
WITH_SMALL_KINDS(Logical1, Logical)
WITH_SMALL_KINDS(Logical2, Logical)
WITH_SMALL_KINDS(Logical4, Logical)
WITH_SMALL_KINDS(Logical8, Logical)
    /* clang-format on */
