/* MATMUL: checks the shapes, and brings the operands to one type with contiguous columns. */
#include "intrinsics/matmul.h"

#include "intrinsics/arguments.h"
#include "intrinsics/convert.h"
#include "memory/storage.h"

#include <stdlib.h>
#include <string.h>

/* An operand with contiguous columns. A vector is one column. */
typedef struct operand {
  const void *first;
  int64_t column_step;
  void *copy; /* null if the argument served as it was */
} operand;

static bool has_contiguous_columns(const abies_descriptor *d) {
  return d->dim[0].stride == d->elem_len || d->dim[0].extent <= 1;
}

static operand prepare(const abies_descriptor *d, int type_code, const char *file, int line) {
  if (d->type == type_code && has_contiguous_columns(d)) {
    if (d->rank == 1 || d->dim[1].stride == d->dim[0].extent * d->elem_len)
      return (operand){d->base, d->dim[0].extent, NULL};
    if (d->dim[1].stride % d->elem_len == 0)
      return (operand){d->base, d->dim[1].stride / d->elem_len, NULL};
  }
  if (!abies_is_convertible(d->type))
    abies_unsupported_type("MATMUL", d, file, line);
  void *copy = abies_converted_copy(d, type_code, file, line);
  return (operand){copy, d->dim[0].extent, copy};
}

/* Small kinds have no loops of their own. Kind 4 with strided columns is summed in double
   precision, which is what gives flang's results. */
static int working_type(int type_code, const abies_descriptor *x, const abies_descriptor *y) {
  switch (type_code) {
  case ABIES_INTEGER1:
  case ABIES_INTEGER2:
    return ABIES_INTEGER4;
  case ABIES_LOGICAL1:
  case ABIES_LOGICAL2:
  case ABIES_LOGICAL8:
    return ABIES_LOGICAL4;
  case ABIES_REAL4:
    return has_contiguous_columns(x) && has_contiguous_columns(y) ? type_code : ABIES_REAL8;
  case ABIES_COMPLEX4:
    return has_contiguous_columns(x) && has_contiguous_columns(y) ? type_code : ABIES_COMPLEX8;
  default:
    return type_code;
  }
}

abies_product abies_start_product(abies_descriptor *result, const abies_descriptor *x,
                                  const abies_descriptor *y, bool by_rows, const char *file,
                                  int line) {
  const abies_product p = {.m = x->rank == 1 ? 1 : x->dim[by_rows ? 1 : 0].extent,
                           .n = y->rank == 1 ? 1 : y->dim[1].extent,
                           .k = x->dim[by_rows ? 0 : 1].extent};
  if (p.k != y->dim[0].extent)
    abies_crash(file, line, "MATMUL: the inner extents, %lld and %lld, differ", (long long)p.k,
                (long long)y->dim[0].extent);
  const int type = abies_common_type(x->type, y->type);
  const int64_t extents[2] = {x->rank == 1 ? p.n : p.m, p.n};
  abies_allocate_result(result, type, abies_type_bytes(type), x->rank + y->rank - 2, extents, file,
                        line);
  return p;
}

void abies_matmul(abies_descriptor *result, const abies_descriptor *x, const abies_descriptor *y,
                  const char *file, int line, bool transpose) {
  const bool by_rows = transpose || x->rank == 1;
  abies_product p = abies_start_product(result, x, y, by_rows, file, line);
  const int type = result->type, working = working_type(type, x, y);
  const int64_t count = p.m * p.n;
  const int64_t bytes = working == type ? result->elem_len : abies_type_bytes(working);
  p.c = working == type ? result->base : abies_malloc((size_t)(count * bytes), file, line);
  memset(p.c, 0, (size_t)(count * bytes));
  if (count > 0 && p.k > 0) {
    const operand a = prepare(x, working, file, line), b = prepare(y, working, file, line);
    p.a = a.first;
    p.a_row_step = by_rows ? a.column_step : 1;
    p.a_column_step = by_rows ? 1 : a.column_step;
    p.b = b.first;
    p.b_column_step = b.column_step;
    if (working == ABIES_REAL4)
      abies_multiply_real4(&p);
    else if (working == ABIES_REAL8)
      abies_multiply_real8(&p);
    else if (!abies_multiply_plainly(&p, working))
      abies_unsupported_type("MATMUL", result, file, line);
    free(a.copy);
    free(b.copy);
  }
  if (working != type) {
    for (int64_t i = 0; i < count; ++i)
      abies_convert((char *)result->base + i * result->elem_len, type, (char *)p.c + i * bytes,
                    working);
    free(p.c);
  }
}
