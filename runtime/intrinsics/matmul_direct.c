/* MATMUL as generated C calls it: with no descriptors, and into storage that the caller has. */
#include "core/error.h"
#include "include/abies.h"
#include "intrinsics/matmul.h"
#include "memory/copy.h"

#include <stdlib.h>

static void copy_matrix(abies_strided_matrix to, abies_strided_matrix from, int64_t rows,
                        int64_t columns, int64_t bytes) {
  for (int64_t j = 0; j < columns; ++j)
    abies_copy_run((char *)to.first + j * to.column_stride, to.row_stride,
                   (const char *)from.first + j * from.column_stride, from.row_stride, rows, bytes);
}

static abies_strided_matrix allocate_matrix(int64_t rows, int64_t columns, int64_t bytes) {
  return (abies_strided_matrix){abies_malloc((size_t)(rows * columns * bytes), NULL, 0), bytes,
                                rows * bytes};
}

static abies_strided_matrix pack_matrix(abies_strided_matrix from, int64_t rows, int64_t columns,
                                        int64_t bytes) {
  const abies_strided_matrix packed = allocate_matrix(rows, columns, bytes);
  copy_matrix(packed, from, rows, columns, bytes);
  return packed;
}

/* `bytes` is a power of two. */
static bool is_along(int64_t stride, int64_t extent, int64_t other_stride, int64_t bytes) {
  return (stride == bytes || extent == 1) && (other_stride & (bytes - 1)) == 0;
}

void abies_multiply_matrices(int type, int64_t m, int64_t n, int64_t k, abies_strided_matrix c,
                             abies_strided_matrix a, abies_strided_matrix b) {
  if (m <= 0 || n <= 0)
    return;
  const bool is_single = type == ABIES_REAL4;
  const int64_t bytes = is_single ? 4 : 8;
  const bool c_serves =
      (m == 1 || c.row_stride == bytes) && (n == 1 || c.column_stride == m * bytes);
  const abies_strided_matrix product = c_serves ? c : allocate_matrix(m, n, bytes);
  memset(product.first, 0, (size_t)(m * n * bytes));
  if (k > 0) {
    const bool a_serves = is_along(a.row_stride, m, a.column_stride, bytes) ||
                          is_along(a.column_stride, k, a.row_stride, bytes);
    const bool b_serves = is_along(b.row_stride, k, b.column_stride, bytes);
    if (!a_serves)
      a = pack_matrix(a, m, k, bytes);
    if (!b_serves)
      b = pack_matrix(b, k, n, bytes);
    const abies_product p = {.m = m,
                             .n = n,
                             .k = k,
                             .c = product.first,
                             .a = a.first,
                             .b = b.first,
                             .a_row_step = is_single ? a.row_stride / 4 : a.row_stride / 8,
                             .a_column_step = is_single ? a.column_stride / 4 : a.column_stride / 8,
                             .b_column_step =
                                 is_single ? b.column_stride / 4 : b.column_stride / 8};
    (is_single ? abies_multiply_real4 : abies_multiply_real8)(&p);
    if (!a_serves)
      free(a.first);
    if (!b_serves)
      free(b.first);
  }
  if (!c_serves) {
    copy_matrix(c, product, m, n, bytes);
    free(product.first);
  }
}
