/* MATMUL, where either operand has kind 16. */
#include "intrinsics/matmul_entries.h"
#include "quad/quad.h"
#include "quad/widen.h"

#include <stdlib.h>
#include <string.h>

#if ABIES_HAS_REAL16

#define NAME multiply_real
#define VALUE REAL
#define ADD_PRODUCT(sum, x, y) ((sum) + (x) * (y))
#define KIND 16
#include "intrinsics/matmul_plain.inc"
#undef NAME
#undef VALUE
#undef ADD_PRODUCT

#define NAME multiply_complex
#define VALUE COMPLEX
#define ADD_PRODUCT(sum, x, y) abies_cadd16(sum, abies_cmul16(x, y))
#define KIND 16
#include "intrinsics/matmul_plain.inc"

static void multiply(abies_descriptor *result, const abies_descriptor *x, const abies_descriptor *y,
                     const char *file, int line, bool transpose) {
  const bool by_rows = transpose || x->rank == 1;
  abies_product p = abies_start_product(result, x, y, by_rows, file, line);
  abies_descriptor_storage a, b;
  void *a_copy = abies_widen_array(abies_view(&a), x, result->type, file, line);
  void *b_copy = abies_widen_array(abies_view(&b), y, result->type, file, line);
  p.c = memset(result->base, 0, (size_t)(p.m * p.n * result->elem_len));
  p.a = a.base;
  p.a_row_step = by_rows ? p.k : 1;
  p.a_column_step = by_rows ? 1 : p.m;
  p.b = b.base;
  p.b_column_step = p.k;
  if (result->type == ABIES_REAL16)
    multiply_real16(&p);
  else
    multiply_complex16(&p);
  free(a_copy);
  free(b_copy);
}

#define MULTIPLY multiply

/* clang-format off */
#define WITH_QUADS(left) PAIR(left, Real16) PAIR(left, Complex16)

WITH_QUADS(Integer1) WITH_QUADS(Integer2) WITH_QUADS(Integer4) WITH_QUADS(Integer8)
WITH_QUADS(Unsigned1) WITH_QUADS(Unsigned2) WITH_QUADS(Unsigned4) WITH_QUADS(Unsigned8)
WITH_QUADS(Integer16) WITH_QUADS(Unsigned16)
WITH_QUADS(Real4) WITH_QUADS(Real8) WITH_QUADS(Real10) WITH_QUADS(Real16)
WITH_QUADS(Complex4) WITH_QUADS(Complex8) WITH_QUADS(Complex10) WITH_QUADS(Complex16)
WITH_INTEGERS(Real16) WITH_UNSIGNEDS(Real16) WITH_FLOATS(Real16)
WITH_INTEGERS(Complex16) WITH_UNSIGNEDS(Complex16) WITH_FLOATS(Complex16)
/* clang-format on */

#endif
