/* DOT_PRODUCT for one kind of real and complex result. Kind 4 is summed in double precision. */

#if KIND == 4
#define SUM double
#else
#define SUM REAL
#endif

REAL KINDED(_FortranADotProductReal)(const abies_descriptor *x, const abies_descriptor *y,
                                     const char *file, int32_t line) {
  const operands v = prepare(x, y, KINDED(ABIES_REAL), file, line);
  SUM sum = 0;
  for (int64_t i = 0; i < v.count; ++i)
    sum += (SUM) * (const REAL *)element(&v.x, i) * *(const REAL *)element(&v.y, i);
  release(&v);
  return (REAL)sum;
}

void KINDED(_FortranACppDotProductComplex)(COMPLEX *result, const abies_descriptor *x,
                                           const abies_descriptor *y, const char *file,
                                           int32_t line) {
  const operands v = prepare(x, y, KINDED(ABIES_COMPLEX), file, line);
  SUM re = 0, im = 0;
  for (int64_t i = 0; i < v.count; ++i) {
    const COMPLEX *a = element(&v.x, i), *b = element(&v.y, i);
    re += (SUM)a->re * b->re + (SUM)a->im * b->im;
    im += (SUM)a->re * b->im - (SUM)a->im * b->re;
  }
  release(&v);
  *result = (COMPLEX){(REAL)re, (REAL)im};
}

#undef SUM
#undef KIND
