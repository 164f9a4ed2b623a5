/* The loops of MATMUL, one for each type that products are computed in. */
#ifndef ABIES_INTRINSICS_MATMUL_H
#define ABIES_INTRINSICS_MATMUL_H

#include "core/descriptor.h"

/* c = a b, where c is m by n, contiguous and zeroed, a is m by k and b is k by n. Steps are counted
   in elements. The columns of b are contiguous, and so are either the columns or the rows of a.

   Every element of c is summed in the order of k, so that results do not depend on the blocking. */
typedef struct abies_product {
  int64_t m, n, k;
  void *c;
  const void *a, *b;
  int64_t a_row_step, a_column_step, b_column_step;
} abies_product;

void abies_multiply_real4(const abies_product *p);
void abies_multiply_real8(const abies_product *p);
/* For any type that has a loop. Returns false for any other. */
bool abies_multiply_plainly(const abies_product *p, int type_code);

/* Checks the shapes, allocates the result, and returns a product with only its extents set.
   `by_rows` says that x is transposed, as a vector on the left always is. */
abies_product abies_start_product(abies_descriptor *result, const abies_descriptor *x,
                                  const abies_descriptor *y, bool by_rows, const char *file,
                                  int line);

/* Allocates and computes MATMUL(x, y), or MATMUL(TRANSPOSE(x), y), for operands of any types. */
void abies_matmul(abies_descriptor *result, const abies_descriptor *x, const abies_descriptor *y,
                  const char *file, int line, bool transpose);

#endif
