/* DOT_PRODUCT. An operand of another type than the result's is converted first. */
#include "intrinsics/dot_product.h"

#include "intrinsics/convert.h"
#include "intrinsics/kinds.h"

static vector as_type(const abies_descriptor *d, int type_code, const char *file, int line) {
  if (d->type == type_code)
    return (vector){d->base, d->dim[0].stride, NULL};
  if (!abies_is_convertible(d->type))
    abies_unsupported_type("DOT_PRODUCT", d, file, line);
  void *copy = abies_converted_copy(d, type_code, file, line);
  return (vector){copy, abies_type_bytes(type_code), copy};
}

#define KIND 1
#include "intrinsics/dot_product_integer.inc"
#define KIND 2
#include "intrinsics/dot_product_integer.inc"
#define KIND 4
#include "intrinsics/dot_product_integer.inc"
#define KIND 8
#include "intrinsics/dot_product_integer.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/dot_product_integer.inc"
#endif

#define KIND 4
#include "intrinsics/dot_product_real.inc"
#define KIND 8
#include "intrinsics/dot_product_real.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/dot_product_real.inc"
#endif

bool _FortranADotProductLogical(const abies_descriptor *x, const abies_descriptor *y,
                                const char *file, int32_t line) {
  abies_check_conformable("DOT_PRODUCT", x, y, "VECTOR_B=", file, line);
  for (int64_t i = 0; i < x->dim[0].extent; ++i)
    if (abies_load_logical((const char *)x->base + i * x->dim[0].stride, x->elem_len) &&
        abies_load_logical((const char *)y->base + i * y->dim[0].stride, y->elem_len))
      return true;
  return false;
}
