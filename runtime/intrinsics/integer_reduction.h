/* The integer cases of SUM and PRODUCT with DIM=, whose entry points serve every type. */
#ifndef ABIES_INTRINSICS_INTEGER_REDUCTION_H
#define ABIES_INTRINSICS_INTEGER_REDUCTION_H

#include "core/descriptor.h"

void abies_integer_sum_dim(abies_descriptor *result, const abies_descriptor *array, int dim,
                           const abies_descriptor *mask, const char *file, int line);
void abies_integer_product_dim(abies_descriptor *result, const abies_descriptor *array, int dim,
                               const abies_descriptor *mask, const char *file, int line);

#endif
