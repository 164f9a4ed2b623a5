/* DOT_PRODUCT. */
#include "quad/widen.h"

#if ABIES_HAS_REAL16

#include "intrinsics/dot_product.h"

static vector as_type(const abies_descriptor *d, int type_code, const char *file, int line) {
  abies_descriptor_storage wide;
  void *copy = abies_widen_array(abies_view(&wide), d, type_code, file, line);
  return (vector){wide.base, wide.elem_len, copy};
}

#define KIND 16
#include "intrinsics/dot_product_real.inc"

#endif
