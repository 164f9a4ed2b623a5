/* The unblocked loops of MATMUL: for small real matrices, and for every other type. */
#include "intrinsics/kinds.h"
#include "intrinsics/matmul.h"

#define NAME multiply_logical
#define VALUE UNSIGNED
#define ADD_PRODUCT(sum, x, y) ((sum) | (((x) != 0) & ((y) != 0)))
#define KIND 4
#include "intrinsics/matmul_plain.inc"
#undef NAME
#undef ADD_PRODUCT

#define NAME multiply_integer
#define ADD_PRODUCT(sum, x, y) ((sum) + (x) * (y))
#define KIND 4
#include "intrinsics/matmul_plain.inc"
#define KIND 8
#include "intrinsics/matmul_plain.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/matmul_plain.inc"
#endif
#undef NAME
#undef VALUE

#define NAME multiply_real
#define VALUE REAL
#define KIND 4
#include "intrinsics/matmul_plain.inc"
#define KIND 8
#include "intrinsics/matmul_plain.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/matmul_plain.inc"
#endif
#undef NAME
#undef VALUE
#undef ADD_PRODUCT

#define NAME multiply_complex
#define VALUE COMPLEX
#define ADD_PRODUCT(sum, x, y)                                                                     \
  ((COMPLEX){(sum).re + ((x).re * (y).re - (x).im * (y).im),                                       \
             (sum).im + ((x).re * (y).im + (x).im * (y).re)})
#define KIND 4
#include "intrinsics/matmul_plain.inc"
#define KIND 8
#include "intrinsics/matmul_plain.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/matmul_plain.inc"
#endif

bool abies_multiply_plainly(const abies_product *p, int type_code) {
  static void (*const loops[ABIES_UNSIGNED16 + 1])(const abies_product *) = {
      [ABIES_LOGICAL4] = multiply_logical4,   [ABIES_INTEGER4] = multiply_integer4,
      [ABIES_INTEGER8] = multiply_integer8,   [ABIES_REAL4] = multiply_real4,
      [ABIES_REAL8] = multiply_real8,         [ABIES_COMPLEX4] = multiply_complex4,
      [ABIES_COMPLEX8] = multiply_complex8,
#if ABIES_HAS_INTEGER16
      [ABIES_INTEGER16] = multiply_integer16,
#endif
#if ABIES_HAS_REAL10
      [ABIES_REAL10] = multiply_real10,       [ABIES_COMPLEX10] = multiply_complex10,
#endif
  };
  if (!loops[type_code])
    return false;
  loops[type_code](p);
  return true;
}
