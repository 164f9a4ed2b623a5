/* NORM2 for one kind, as the largest magnitude times the norm of the elements scaled by it, so that
   nothing overflows or underflows unless the result does. */

#define NORM KINDED(norm)
#if KIND >= 10
#define WIDE REAL
#define WIDE_MATH MATH
#else
#define WIDE double
#define WIDE_MATH(name) name
#endif

typedef struct NORM {
  abies_reduction base;
  WIDE largest, others; /* the sum of the scaled squares of all but the largest */
} NORM;

static void KINDED(start)(abies_reduction *r) { ((NORM *)r)->largest = ((NORM *)r)->others = 0; }

static bool KINDED(add)(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  NORM *n = (NORM *)r;
  WIDE largest = n->largest, others = n->others;
  for (int64_t i = 0; i < count; ++i) {
    const WIDE x = WIDE_MATH(fabs)(*(const REAL *)(first + i * stride));
#if KIND == 4
    others += x * x; /* a double has the range for this without scaling */
#else
    if (largest == 0) {
      largest = x;
    } else if (x > largest) {
      const WIDE ratio = largest / x, square = ratio * ratio;
      others = others * square + square;
      largest = x;
    } else {
      const WIDE ratio = x == largest ? 1 : x / largest;
      others += ratio * ratio;
    }
#endif
  }
  n->largest = largest;
  n->others = others;
  return true;
}

static void KINDED(finish)(abies_reduction *r, void *result) {
  const NORM *n = (NORM *)r;
  *(REAL *)result =
      (REAL)(KIND == 4 ? WIDE_MATH(sqrt)(n->others) : n->largest * WIDE_MATH(sqrt)(1 + n->others));
}

static void KINDED(norm_dim)(abies_descriptor *result, const abies_descriptor *array, int dim,
                             const char *file, int line) {
  NORM n = {.base = {KINDED(start), KINDED(add), KINDED(finish), "NORM2", file, line, 0}};
  abies_reduce_dim(&n.base, result, array, dim, NULL);
}

REAL KINDED(_FortranANorm2_)(const abies_descriptor *array, const char *file, int32_t line,
                             int32_t dim) {
  NORM n = {.base = {KINDED(start), KINDED(add), KINDED(finish), "NORM2", file, line, 0}};
  abies_check_whole_dim("NORM2", dim, file, line);
  REAL result;
  if (array->rank == 1) { /* short vectors are the usual case, and need no traversal */
    KINDED(add)(&n.base, array->base, array->dim[0].extent, array->dim[0].stride);
    KINDED(finish)(&n.base, &result);
  } else {
    abies_reduce_all(&n.base, &result, array, NULL);
  }
  return result;
}

#undef NORM
#undef WIDE
#undef WIDE_MATH
#undef KIND
