/* The unblocked product for one type VALUE, in which ADD_PRODUCT(sum, x, y) is sum + x y. */

static void KINDED(NAME)(const abies_product *p) {
  const int64_t m = p->m, k = p->k, row_step = p->a_row_step, column_step = p->a_column_step;
  for (int64_t j = 0; j < p->n; ++j) {
    VALUE *restrict c = (VALUE *)p->c + j * m;
    const VALUE *b = (const VALUE *)p->b + j * p->b_column_step;
    if (row_step == 1 && m > 4) {
      for (int64_t l = 0; l < k; ++l) {
        const VALUE *restrict a = (const VALUE *)p->a + l * column_step;
        const VALUE factor = b[l];
        for (int64_t i = 0; i < m; ++i)
          c[i] = ADD_PRODUCT(c[i], a[i], factor);
      }
    } else {
      for (int64_t i = 0; i < m; ++i) {
        const VALUE *a = (const VALUE *)p->a + i * row_step;
        VALUE sum = c[i];
        for (int64_t l = 0; l < k; ++l)
          sum = ADD_PRODUCT(sum, a[l * column_step], b[l]);
        c[i] = sum;
      }
    }
  }
}

#undef KIND
