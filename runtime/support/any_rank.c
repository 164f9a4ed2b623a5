/* What generated code does to descriptors and types that it knows only at run time. */
#include "core/type_info.h"
#include "include/abies.h"

void abies_copy_any_rank(void *to, const void *from) { abies_copy_descriptor(to, from); }

void abies_rebox(void *to, const void *from, const abies_type_info *type, int attribute,
                 int bounds) {
  abies_descriptor *result = to;
  abies_copy_descriptor(result, from);
  result->attribute = (uint8_t)attribute;
  if (type) {
    result->type = ABIES_DERIVED;
    result->elem_len = type->size;
    abies_add_addendum(result, type);
  }
  for (int dimension = 0; bounds != ABIES_KEEP_BOUNDS && dimension < result->rank; ++dimension)
    result->dim[dimension].lower = bounds == ABIES_BOUNDS_FROM_ONE;
}

bool abies_type_extends(const abies_type_info *type, const abies_type_info *ancestor) {
  return abies_extends_type(type, ancestor);
}
