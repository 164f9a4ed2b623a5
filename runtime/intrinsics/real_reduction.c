/* SUM and PRODUCT of real and complex arrays, and their entry points with DIM= for all types. */
#include "intrinsics/arguments.h"
#include "intrinsics/integer_reduction.h"
#include "intrinsics/kinds.h"
#include "intrinsics/reduction.h"

#include <math.h>

#define KIND 4
#include "intrinsics/real_reduction.inc"
#define KIND 8
#include "intrinsics/real_reduction.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/real_reduction.inc"
#endif

static void total_dim(enum operation operation, abies_descriptor *result,
                      const abies_descriptor *array, int dim, const abies_descriptor *mask,
                      const char *file, int line) {
  const enum abies_category category = abies_category_of(array->type);
  const int kind = abies_kind_of(array->type);
  const bool is_integer = category == ABIES_CATEGORY_INTEGER || category == ABIES_CATEGORY_UNSIGNED;
  if (is_integer && operation == SUM)
    abies_integer_sum_dim(result, array, dim, mask, file, line);
  else if (is_integer)
    abies_integer_product_dim(result, array, dim, mask, file, line);
  else if (kind == 4)
    total_dim4(operation, result, array, dim, mask, file, line);
  else if (kind == 8)
    total_dim8(operation, result, array, dim, mask, file, line);
#if ABIES_HAS_REAL10
  else if (kind == 10)
    total_dim10(operation, result, array, dim, mask, file, line);
#endif
  else
    abies_unsupported_type(operation == SUM ? "SUM" : "PRODUCT", array, file, line);
}

void _FortranASumDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                     const char *file, int32_t line, const abies_descriptor *mask) {
  total_dim(SUM, result, array, dim, mask, file, line);
}

void _FortranAProductDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                         const char *file, int32_t line, const abies_descriptor *mask) {
  total_dim(PRODUCT, result, array, dim, mask, file, line);
}
