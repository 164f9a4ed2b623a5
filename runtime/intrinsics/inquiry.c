/* Questions about an object's shape and dynamic type that the compiler could not answer itself. */
#include "core/type_info.h"
#include "include/abies.h"
#include "intrinsics/arguments.h"

static int64_t lower_bound(const abies_dim *dim) { return dim->extent == 0 ? 1 : dim->lower; }

int64_t _FortranALboundDim(const abies_descriptor *array, int32_t dim, const char *file,
                           int32_t line) {
  abies_check_dim("LBOUND", dim, array->rank, file, line);
  return lower_bound(&array->dim[dim - 1]);
}

void _FortranALbound(char *result, const abies_descriptor *array, int32_t kind, const char *file,
                     int32_t line) {
  (void)file, (void)line;
  for (int k = 0; k < array->rank; ++k)
    abies_store_integer(result + k * kind, kind, lower_bound(&array->dim[k]));
}

void _FortranAUbound(char *result, const abies_descriptor *array, int32_t kind, const char *file,
                     int32_t line) {
  (void)file, (void)line;
  for (int k = 0; k < array->rank; ++k)
    abies_store_integer(result + k * kind, kind,
                        lower_bound(&array->dim[k]) + array->dim[k].extent - 1);
}

void _FortranAShape(char *result, const abies_descriptor *array, int32_t kind, const char *file,
                    int32_t line) {
  (void)file, (void)line;
  for (int k = 0; k < array->rank; ++k)
    abies_store_integer(result + k * kind, kind, array->dim[k].extent);
}

int64_t _FortranASize(const abies_descriptor *array, const char *file, int32_t line) {
  (void)file, (void)line;
  return abies_element_count(array);
}

int64_t _FortranASizeDim(const abies_descriptor *array, int32_t dim, const char *file,
                         int32_t line) {
  abies_check_dim("SIZE", dim, array->rank, file, line);
  return array->dim[dim - 1].extent;
}

bool _FortranAIsContiguous(const abies_descriptor *array) { return abies_is_contiguous(array); }

bool _FortranAIsContiguousUpTo(const abies_descriptor *array, int32_t rank) {
  return abies_is_contiguous_up_to(array, rank < array->rank ? rank : array->rank);
}

bool _FortranAIsAssumedSize(const abies_descriptor *array) {
  return array->rank > 0 && array->dim[array->rank - 1].extent == -1;
}

/* Re-describes an assumed-rank object. `type` is null to keep its dynamic type. */
void _FortranACopyAndUpdateDescriptor(abies_descriptor *to, const abies_descriptor *from,
                                      const abies_type_info *type, int8_t attribute,
                                      int32_t lower_bounds) {
  abies_rebox(to, from, type, attribute, lower_bounds);
}

bool _FortranAClassIs(const abies_descriptor *object, const abies_type_info *type) {
  return abies_extends_type(abies_type_info_of(object), type);
}

bool _FortranASameTypeAs(const abies_descriptor *a, const abies_descriptor *b) {
  if (a->type == ABIES_TYPE_OTHER || b->type == ABIES_TYPE_OTHER)
    return false;
  return a->type == b->type && abies_same_type(abies_type_info_of(a), abies_type_info_of(b));
}

bool _FortranAExtendsTypeOf(const abies_descriptor *a, const abies_descriptor *mold) {
  if (mold->type == ABIES_TYPE_OTHER)
    return true;
  if (abies_type_info_of(mold))
    return abies_extends_type(abies_type_info_of(a), abies_type_info_of(mold));
  return a->type == mold->type;
}
