/* DOT_PRODUCT for one kind of integer and unsigned result. */

INTEGER KINDED(_FortranADotProductInteger)(const abies_descriptor *x, const abies_descriptor *y,
                                           const char *file, int32_t line) {
  const operands v = prepare(x, y, abies_common_type(x->type, y->type), file, line);
  UNSIGNED sum = 0;
  for (int64_t i = 0; i < v.count; ++i)
    sum = (UNSIGNED)(sum + 1U * *(const UNSIGNED *)element(&v.x, i) *
                               *(const UNSIGNED *)element(&v.y, i));
  release(&v);
  return (INTEGER)sum;
}

INTEGER KINDED(_FortranADotProductUnsigned)(const abies_descriptor *x, const abies_descriptor *y,
                                            const char *file, int32_t line) {
  return KINDED(_FortranADotProductInteger)(x, y, file, line);
}

#undef KIND
