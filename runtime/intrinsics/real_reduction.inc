/* SUM and PRODUCT for one kind of real and complex. */

#define TOTAL KINDED(total)

#ifndef HAS_OPERATIONS
#define HAS_OPERATIONS
enum operation { SUM, PRODUCT };
#endif

typedef struct TOTAL {
  abies_reduction base;
  REAL value[2], error[2]; /* real and imaginary */
  int parts;
  REAL identity;
} TOTAL;

static void KINDED(start)(abies_reduction *r) {
  TOTAL *t = (TOTAL *)r;
  t->value[0] = t->identity;
  t->value[1] = t->error[0] = t->error[1] = 0;
}

static void KINDED(finish)(abies_reduction *r, void *result) {
  const TOTAL *t = (TOTAL *)r;
  for (int part = 0; part < t->parts; ++part)
    ((REAL *)result)[part] = t->value[part];
}

/* Kahan's compensated summation, which flang's results rest on. */
static bool KINDED(add)(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  TOTAL *t = (TOTAL *)r;
  for (int part = 0; part < t->parts; ++part) {
    REAL sum = t->value[part], error = t->error[part];
    for (int64_t i = 0; i < count; ++i) {
      const REAL x = ((const REAL *)(first + i * stride))[part];
      const REAL corrected = x - error;
      if (isnan(corrected)) { /* perhaps only because an infinite sum has spoiled the error */
        sum += x;
        error = 0;
      } else {
        const REAL next = sum + corrected;
        error = isinf(next) ? 0 : (REAL)(next - sum) - corrected;
        sum = next;
      }
    }
    t->value[part] = sum;
    t->error[part] = error;
  }
  return true;
}

static bool KINDED(multiply_real)(abies_reduction *r, const char *first, int64_t count,
                                  int64_t stride) {
  TOTAL *t = (TOTAL *)r;
  REAL product = t->value[0];
  for (int64_t i = 0; i < count; ++i)
    product *= *(const REAL *)(first + i * stride);
  t->value[0] = product;
  return true;
}

static bool KINDED(multiply_complex)(abies_reduction *r, const char *first, int64_t count,
                                     int64_t stride) {
  TOTAL *t = (TOTAL *)r;
  COMPLEX p = {t->value[0], t->value[1]};
  for (int64_t i = 0; i < count; ++i) {
    const COMPLEX z = *(const COMPLEX *)(first + i * stride);
    p = (COMPLEX){p.re * z.re - p.im * z.im, p.re * z.im + p.im * z.re};
  }
  t->value[0] = p.re;
  t->value[1] = p.im;
  return true;
}

static TOTAL KINDED(make_total)(enum operation operation, const abies_descriptor *array,
                                const char *file, int line) {
  TOTAL t = {.base = {KINDED(start), KINDED(add), KINDED(finish), "SUM", file, line, 0},
             .parts = array->elem_len == sizeof(REAL) ? 1 : 2};
  if (operation == PRODUCT) {
    t.base.name = "PRODUCT";
    t.base.add = t.parts == 1 ? KINDED(multiply_real) : KINDED(multiply_complex);
    t.identity = 1;
  }
  return t;
}

static void KINDED(total_dim)(enum operation operation, abies_descriptor *result,
                              const abies_descriptor *array, int dim, const abies_descriptor *mask,
                              const char *file, int line) {
  TOTAL t = KINDED(make_total)(operation, array, file, line);
  abies_reduce_dim(&t.base, result, array, dim, mask);
}

static void KINDED(total_all)(enum operation operation, void *result, const abies_descriptor *array,
                              int dim, const abies_descriptor *mask, const char *file, int line) {
  TOTAL t = KINDED(make_total)(operation, array, file, line);
  abies_check_whole_dim(t.base.name, dim, file, line);
  abies_reduce_all(&t.base, result, array, mask);
}

REAL KINDED(_FortranASumReal)(const abies_descriptor *array, const char *file, int32_t line,
                              int32_t dim, const abies_descriptor *mask) {
  REAL result;
  KINDED(total_all)(SUM, &result, array, dim, mask, file, line);
  return result;
}

REAL KINDED(_FortranAProductReal)(const abies_descriptor *array, const char *file, int32_t line,
                                  int32_t dim, const abies_descriptor *mask) {
  REAL result;
  KINDED(total_all)(PRODUCT, &result, array, dim, mask, file, line);
  return result;
}

void KINDED(_FortranACppSumComplex)(COMPLEX *result, const abies_descriptor *array,
                                    const char *file, int32_t line, int32_t dim,
                                    const abies_descriptor *mask) {
  KINDED(total_all)(SUM, result, array, dim, mask, file, line);
}

void KINDED(_FortranACppProductComplex)(COMPLEX *result, const abies_descriptor *array,
                                        const char *file, int32_t line, int32_t dim,
                                        const abies_descriptor *mask) {
  KINDED(total_all)(PRODUCT, result, array, dim, mask, file, line);
}

#undef TOTAL
#undef KIND
