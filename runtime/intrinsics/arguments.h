/* Checks of arguments that many intrinsic functions make. `name` is the function's. */
#ifndef ABIES_INTRINSICS_ARGUMENTS_H
#define ABIES_INTRINSICS_ARGUMENTS_H

#include "core/descriptor.h"
#include "core/error.h"

void abies_check_dim(const char *name, int dim, int rank, const char *file, int line);

/* An entry point that reduces a whole array gets zero for no DIM=, or else the DIM= of a vector. */
static inline void abies_check_whole_dim(const char *name, int dim, const char *file, int line) {
  if (dim != 0)
    abies_check_dim(name, dim, 1, file, line);
}

/* `other` must be a scalar or have the shape of `array`. */
void abies_check_conformable(const char *name, const abies_descriptor *array,
                             const abies_descriptor *other, const char *other_name,
                             const char *file, int line);

ABIES_NORETURN void abies_unsupported_type(const char *name, const abies_descriptor *argument,
                                           const char *file, int line);

/* Copies the dimensions of `d` but the one at `index`, from zero. A scalar has none. */
static inline int abies_other_dims(abies_dim *others, const abies_descriptor *d, int index) {
  int rank = 0;
  for (int k = 0; k < d->rank; ++k)
    if (k != index)
      others[rank++] = d->dim[k];
  return rank;
}

#endif
