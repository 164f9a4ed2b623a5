/* The blocked product for one kind of real and one width of vector. A tile of c, two vectors tall
   and four columns wide, stays in registers while it takes in a stretch of k. */

#define NAMED(name) PASTE(KINDED(name), PASTE(_, VECTOR_BYTES))
#define VECTOR NAMED(vector)
#define LANES ((int64_t)(sizeof(VECTOR) / sizeof(REAL)))
#define TILE_ROWS (2 * LANES)

#if ABIES_GNU_C && FLT_EVAL_METHOD != 2 /* the x87 has no vectors */
typedef REAL VECTOR
    __attribute__((__vector_size__(VECTOR_BYTES), __aligned__(KIND), __may_alias__));
#else
typedef REAL VECTOR;
#endif

/* `a` holds TILE_ROWS values for each of `depth` columns. */
TARGET static void NAMED(update_tile)(REAL *c, int64_t c_step, const VECTOR *a,
                                      const REAL *const b[TILE_COLUMNS], int64_t depth) {
  VECTOR *c0 = (VECTOR *)c, *c1 = (VECTOR *)(c + c_step);
  VECTOR *c2 = (VECTOR *)(c + 2 * c_step), *c3 = (VECTOR *)(c + 3 * c_step);
  VECTOR top0 = c0[0], top1 = c1[0], top2 = c2[0], top3 = c3[0];
  VECTOR bottom0 = c0[1], bottom1 = c1[1], bottom2 = c2[1], bottom3 = c3[1];
  const REAL *b0 = b[0], *b1 = b[1], *b2 = b[2], *b3 = b[3];
  for (int64_t l = 0; l < depth; ++l, a += 2) {
    const VECTOR top = a[0], bottom = a[1];
    top0 += top * b0[l];
    bottom0 += bottom * b0[l];
    top1 += top * b1[l];
    bottom1 += bottom * b1[l];
    top2 += top * b2[l];
    bottom2 += bottom * b2[l];
    top3 += top * b3[l];
    bottom3 += bottom * b3[l];
  }
  c0[0] = top0, c0[1] = bottom0;
  c1[0] = top1, c1[1] = bottom1;
  c2[0] = top2, c2[1] = bottom2;
  c3[0] = top3, c3[1] = bottom3;
}

/* A tile that overhangs c repeats the last row and column; zeros could raise exceptions of their
 * own. */
TARGET static void NAMED(update_edge)(REAL *c, int64_t c_step, const VECTOR *a,
                                      const REAL *const b[TILE_COLUMNS], int64_t depth,
                                      int64_t rows, int64_t columns) {
  REAL tile[TILE_COLUMNS * TILE_ROWS];
  for (int64_t j = 0; j < TILE_COLUMNS; ++j)
    for (int64_t i = 0; i < TILE_ROWS; ++i)
      tile[i + j * TILE_ROWS] = c[least(i, rows - 1) + least(j, columns - 1) * c_step];
  NAMED(update_tile)(tile, TILE_ROWS, a, b, depth);
  for (int64_t j = 0; j < columns; ++j)
    memcpy(c + j * c_step, tile + j * TILE_ROWS, (size_t)rows * sizeof(REAL));
}

TARGET static void NAMED(pack)(REAL *packed, const abies_product *p, const REAL *a, int64_t rows,
                               int64_t depth) {
  const int64_t row_step = p->a_row_step, column_step = p->a_column_step;
  for (int64_t top = 0; top < rows; top += TILE_ROWS) {
    const bool whole = row_step == 1 && top + TILE_ROWS <= rows;
    for (int64_t l = 0; l < depth; ++l, packed += TILE_ROWS) {
      if (whole)
        memcpy(packed, a + top + l * column_step, TILE_ROWS * sizeof(REAL));
      else
        for (int64_t i = 0; i < TILE_ROWS; ++i)
          packed[i] = a[least(top + i, rows - 1) * row_step + l * column_step];
    }
  }
}

/* `packed` has room for one block of a. */
TARGET static void NAMED(multiply)(const abies_product *p, REAL *packed) {
  for (int64_t l = 0; l < p->k; l += BLOCK_DEPTH) {
    const int64_t depth = least(BLOCK_DEPTH, p->k - l);
    for (int64_t top = 0; top < p->m; top += BLOCK_ROWS) {
      const int64_t rows = least(BLOCK_ROWS, p->m - top);
      NAMED(pack)(packed, p, (const REAL *)p->a + top * p->a_row_step + l * p->a_column_step, rows,
                  depth);
      for (int64_t j = 0; j < p->n; j += TILE_COLUMNS) {
        const int64_t columns = least(TILE_COLUMNS, p->n - j);
        const REAL *b[TILE_COLUMNS];
        for (int64_t column = 0; column < TILE_COLUMNS; ++column)
          b[column] = (const REAL *)p->b + l + (j + least(column, columns - 1)) * p->b_column_step;
        for (int64_t i = 0; i < rows; i += TILE_ROWS) {
          REAL *c = (REAL *)p->c + top + i + j * p->m;
          const VECTOR *a = (const VECTOR *)(packed + i * depth);
          if (i + TILE_ROWS <= rows && columns == TILE_COLUMNS)
            NAMED(update_tile)(c, p->m, a, b, depth);
          else
            NAMED(update_edge)(c, p->m, a, b, depth, least(TILE_ROWS, rows - i), columns);
        }
      }
    }
  }
}

/* For a result of one column, from contiguous columns of a, four of them in each pass. */
TARGET static void NAMED(multiply_vector)(const abies_product *p) {
  const int64_t m = p->m, k = p->k, step = p->a_column_step;
  REAL *c = p->c;
  const REAL *b = p->b;
  int64_t l = 0;
  for (; l + 4 <= k; l += 4) {
    const REAL *a0 = (const REAL *)p->a + l * step, *a1 = a0 + step, *a2 = a1 + step,
               *a3 = a2 + step;
    const REAL b0 = b[l], b1 = b[l + 1], b2 = b[l + 2], b3 = b[l + 3];
    int64_t i = 0;
    for (; i + LANES <= m; i += LANES)
      *(VECTOR *)(c + i) = *(VECTOR *)(c + i) + *(const VECTOR *)(a0 + i) * b0 +
                           *(const VECTOR *)(a1 + i) * b1 + *(const VECTOR *)(a2 + i) * b2 +
                           *(const VECTOR *)(a3 + i) * b3;
    for (; i < m; ++i)
      c[i] = c[i] + a0[i] * b0 + a1[i] * b1 + a2[i] * b2 + a3[i] * b3;
  }
  for (; l < k; ++l)
    for (int64_t i = 0; i < m; ++i)
      c[i] += ((const REAL *)p->a)[i + l * step] * b[l];
}

/* For a result of one row. Four sums advance together, since each must wait for its own additions.
 */
TARGET static void NAMED(multiply_row)(const abies_product *p) {
  const int64_t n = p->n, k = p->k, a_step = p->a_column_step, b_step = p->b_column_step;
  const REAL *a = p->a;
  for (int64_t next = 0; next < n; next += 4) {
    const int64_t j = least(next, n - 4);
    const REAL *b0 = (const REAL *)p->b + j * b_step, *b1 = b0 + b_step, *b2 = b1 + b_step,
               *b3 = b2 + b_step;
    REAL sum0 = 0, sum1 = 0, sum2 = 0, sum3 = 0;
    for (int64_t l = 0; l < k; ++l) {
      const REAL factor = a[l * a_step];
      sum0 += factor * b0[l];
      sum1 += factor * b1[l];
      sum2 += factor * b2[l];
      sum3 += factor * b3[l];
    }
    REAL *c = (REAL *)p->c + j;
    c[0] = sum0, c[1] = sum1, c[2] = sum2, c[3] = sum3;
  }
}

#undef NAMED
#undef VECTOR
#undef LANES
#undef TILE_ROWS
#undef KIND
