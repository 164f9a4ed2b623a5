/* Pointer assignment and ASSOCIATED. */
#include "core/error.h"
#include "memory/storage.h"

void _FortranAPointerAssociateScalar(abies_descriptor *pointer, void *target) {
  pointer->base = target;
}

void _FortranAPointerAssociate(abies_descriptor *pointer, const abies_descriptor *target) {
  /* A change of rank would move the addendum, so the type is read first. */
  const abies_type_info *type = abies_type_info_of(target);
  pointer->base = target->base;
  pointer->elem_len = target->elem_len;
  pointer->rank = target->rank;
  pointer->type = target->type;
  pointer->attribute = ABIES_POINTER;
  for (int k = 0; k < target->rank; ++k)
    pointer->dim[k] = target->dim[k];
  if (abies_has_addendum(pointer))
    abies_add_addendum(pointer, type);
}

static int64_t bound_at(const abies_descriptor *bounds, int position) {
  return abies_load_integer(abies_element_at(bounds, position), bounds->elem_len);
}

void _FortranAPointerAssociateLowerBounds(abies_descriptor *pointer, const abies_descriptor *target,
                                          const abies_descriptor *lower_bounds) {
  _FortranAPointerAssociate(pointer, target);
  for (int k = 0; k < pointer->rank; ++k)
    pointer->dim[k].lower = pointer->dim[k].extent > 0 ? bound_at(lower_bounds, k) : 1;
}

/* Each column of `bounds` is a lower and an upper bound. */
void _FortranAPointerAssociateRemappingMonomorphic(abies_descriptor *pointer,
                                                   const abies_descriptor *target,
                                                   const abies_descriptor *bounds, const char *file,
                                                   int32_t line) {
  const int64_t available = abies_element_count(target);
  int64_t stride = target->rank == 1 ? target->dim[0].stride : target->elem_len;
  pointer->base = target->base;
  for (int k = 0; k < pointer->rank; ++k) {
    abies_set_bounds(&pointer->dim[k], bound_at(bounds, 2 * k), bound_at(bounds, 2 * k + 1));
    pointer->dim[k].stride = stride;
    stride *= pointer->dim[k].extent;
  }
  if (available >= 0 && abies_element_count(pointer) > available)
    abies_crash(file, line, "a pointer is remapped to %lld elements, but its target has %lld",
                (long long)abies_element_count(pointer), (long long)available);
}

void _FortranAPointerAssociateRemapping(abies_descriptor *pointer, const abies_descriptor *target,
                                        const abies_descriptor *bounds, const char *file,
                                        int32_t line) {
  abies_take_type(pointer, target);
  _FortranAPointerAssociateRemappingMonomorphic(pointer, target, bounds, file, line);
}

bool _FortranAPointerIsAssociatedWith(const abies_descriptor *pointer,
                                      const abies_descriptor *target) {
  if (!target)
    return pointer->base != NULL;
  if (!target->base || pointer->base != target->base || pointer->rank != target->rank)
    return false;
  /* The two must be the same storage, and storage of size zero is never associated. */
  if (target->elem_len == 0 || pointer->elem_len != target->elem_len)
    return false;
  for (int k = 0; k < pointer->rank; ++k) {
    const abies_dim *p = &pointer->dim[k], *t = &target->dim[k];
    if (p->extent == 0 || p->extent != t->extent || (p->extent > 1 && p->stride != t->stride))
      return false;
  }
  return true;
}
