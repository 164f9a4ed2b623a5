/* Checks of arguments that many intrinsic functions make. */
#include "intrinsics/arguments.h"

void abies_check_dim(const char *name, int dim, int rank, const char *file, int line) {
  if (dim < 1 || dim > rank)
    abies_crash(file, line, "%s: DIM=%d is not between 1 and %d", name, dim, rank);
}

void abies_check_conformable(const char *name, const abies_descriptor *array,
                             const abies_descriptor *other, const char *other_name,
                             const char *file, int line) {
  if (other->rank != 0 && other->rank != array->rank)
    abies_crash(file, line, "%s: %s has rank %d, but needs %d", name, other_name, other->rank,
                array->rank);
  for (int k = 0; k < other->rank; ++k)
    if (other->dim[k].extent != array->dim[k].extent)
      abies_crash(file, line, "%s: %s has extent %lld in dimension %d, but needs %lld", name,
                  other_name, (long long)other->dim[k].extent, k + 1,
                  (long long)array->dim[k].extent);
}

void abies_unsupported_type(const char *name, const abies_descriptor *argument, const char *file,
                            int line) {
  static const char *const categories[] = {"TYPE(*)", "INTEGER",   "UNSIGNED", "REAL",
                                           "COMPLEX", "CHARACTER", "LOGICAL",  "TYPE"};
  abies_crash(file, line, "%s does not support %s of kind %d on this target", name,
              categories[abies_category_of(argument->type) + 1], abies_kind_of(argument->type));
}
