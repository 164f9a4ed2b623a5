/* SUM, PRODUCT, IALL, IANY and IPARITY for one kind. Signed integers wrap as unsigned ones do. */

static bool KINDED(fold)(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  fold *f = (fold *)r;
  UNSIGNED value;
  memcpy(&value, f->value, sizeof value);
  switch (f->operation) {
  case SUM:
    for (int64_t i = 0; i < count; ++i)
      value = (UNSIGNED)(value + *(const UNSIGNED *)(first + i * stride));
    break;
  case PRODUCT:
    for (int64_t i = 0; i < count; ++i)
      value = (UNSIGNED)(1U * value * *(const UNSIGNED *)(first + i * stride));
    break;
  case IALL:
    for (int64_t i = 0; i < count; ++i)
      value &= *(const UNSIGNED *)(first + i * stride);
    break;
  case IANY:
    for (int64_t i = 0; i < count; ++i)
      value |= *(const UNSIGNED *)(first + i * stride);
    break;
  case IPARITY:
    for (int64_t i = 0; i < count; ++i)
      value ^= *(const UNSIGNED *)(first + i * stride);
    break;
  }
  memcpy(f->value, &value, sizeof value);
  return true;
}

#define WHOLE_ARRAY_ENTRY(name, operation)                                                         \
  INTEGER KINDED(name)(const abies_descriptor *array, const char *file, int32_t line, int32_t dim, \
                       const abies_descriptor *mask) {                                             \
    INTEGER result;                                                                                \
    fold_all(operation, &result, array, dim, mask, file, line);                                    \
    return result;                                                                                 \
  }

WHOLE_ARRAY_ENTRY(_FortranASumInteger, SUM)
WHOLE_ARRAY_ENTRY(_FortranASumUnsigned, SUM)
WHOLE_ARRAY_ENTRY(_FortranAProductInteger, PRODUCT)
WHOLE_ARRAY_ENTRY(_FortranAProductUnsigned, PRODUCT)
WHOLE_ARRAY_ENTRY(_FortranAIAll, IALL)
WHOLE_ARRAY_ENTRY(_FortranAIAny, IANY)
WHOLE_ARRAY_ENTRY(_FortranAIParity, IPARITY)

#undef WHOLE_ARRAY_ENTRY
#undef KIND
