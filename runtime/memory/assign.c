/* The assignment statement. Whenever the right side might live in storage that the left side is
   about to overwrite, finalize or free, its whole value is copied first, and then moved into place.
 */
#include "memory/assign.h"

#include "core/error.h"
#include "core/unwind.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdlib.h>

/* What an allocatable left side takes from the right side, besides its shape. */
enum adoption { ADOPT_NOTHING, ADOPT_LENGTH, ADOPT_TYPE };

void abies_construct(const abies_descriptor *to, const abies_descriptor *from, const char *file,
                     int line) {
  if (to->rank == 0 && to->elem_len == from->elem_len)
    abies_copy_element(to->base, from->base, to->elem_len);
  else
    abies_copy_elements(to, from);
  if (abies_has_addendum(to))
    abies_clone_components(to, file, line);
}

static bool adopts_type(const abies_descriptor *to, enum adoption adoption) {
  return adoption == ADOPT_TYPE || (adoption == ADOPT_LENGTH && !abies_type_info_of(to));
}

static bool must_allocate(const abies_descriptor *to, const abies_descriptor *from,
                          enum adoption adoption) {
  if (to->attribute != ABIES_ALLOCATABLE)
    return false;
  if (!to->base)
    return true;
  for (int k = 0; k < from->rank && k < to->rank; ++k)
    if (to->dim[k].extent != from->dim[k].extent)
      return true;
  return adopts_type(to, adoption) &&
         (to->type != from->type || to->elem_len != from->elem_len ||
          abies_type_info_of(to) != abies_type_info_of(from)) &&
         !(abies_type_info_of(to) &&
           abies_same_type(abies_type_info_of(to), abies_type_info_of(from)));
}

/* Makes `fresh` what `to` will be after reallocation, with undefined contents. */
static void allocate_replacement(abies_descriptor *fresh, const abies_descriptor *to,
                                 const abies_descriptor *from, enum adoption adoption,
                                 const char *file, int line) {
  if (from->rank != to->rank && (from->rank > 0 || !to->base))
    abies_crash(file, line, "assignment of rank %d to an unallocated variable of rank %d",
                from->rank, to->rank);
  abies_copy_descriptor(fresh, to);
  if (adopts_type(to, adoption))
    abies_take_type(fresh, from);
  for (int k = 0; k < from->rank; ++k)
    abies_set_bounds(&fresh->dim[k], from->dim[k].lower, abies_upper_bound(&from->dim[k]));
  abies_allocate_or_crash(fresh, file, line);
}

/* Assigns from a private copy of the value, which is then discarded. */
static void assign_from_copy(const abies_descriptor *to, abies_descriptor *copy, const char *file,
                             int line) {
  abies_hold_allocation(copy);
  abies_assign_components(to, copy, file, line);
  abies_let_go(copy);
  abies_deallocate(copy, false);
}

static void assign_with_allocation(abies_descriptor *to, const abies_descriptor *from,
                                   enum adoption adoption, const char *file, int line) {
  abies_descriptor_storage storage;
  abies_descriptor *fresh = abies_view(&storage);
  allocate_replacement(fresh, to, from, adoption, file, line);
  abies_copy_elements(fresh, from);
  const bool has_defined_assignment = abies_clone_components(fresh, file, line);
  if (to->base) {
    abies_hold_allocation(fresh); /* a final procedure may stop */
    abies_deallocate(to, true);
    abies_let_go(fresh);
  }
  abies_copy_descriptor(to, fresh);
  if (has_defined_assignment) {
    abies_allocate_or_crash(to, file, line);
    abies_initialize(to);
    assign_from_copy(to, fresh, file, line);
  }
}

/* Whether one object of this type can lie somewhere under the allocatable components of another. */
static bool can_nest(const abies_type_info *type) {
  const abies_component *component = abies_components(type);
  for (int64_t n = type->no_destruction ? 0 : abies_component_count(type); n > 0;
       --n, ++component) {
    if (component->category != ABIES_CATEGORY_DERIVED)
      continue;
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE ||
        (component->genre == ABIES_COMPONENT_DATA && can_nest(abies_component_type(component))))
      return true;
  }
  return false;
}

static void assign_through_copy(const abies_descriptor *to, const abies_descriptor *from,
                                const char *file, int line) {
  abies_descriptor_storage storage;
  abies_descriptor *copy = abies_view(&storage);
  abies_copy_descriptor(copy, to);
  abies_allocate_or_crash(copy, file, line);
  abies_copy_elements(copy, from);
  const bool has_defined_assignment = abies_clone_components(copy, file, line);
  abies_hold_allocation(copy);
  abies_finalize(to);
  abies_let_go(copy);
  if (has_defined_assignment) {
    assign_from_copy(to, copy, file, line);
  } else {
    abies_release_components(to);
    abies_copy_elements(to, copy);
    free(copy->base);
  }
}

static void check_conformance(const abies_descriptor *to, const abies_descriptor *from,
                              const char *file, int line) {
  const int64_t count = abies_element_count(to);
  if (from->rank > 0 && count != abies_element_count(from))
    abies_crash(file, line, "assignment of %lld elements to an array of %lld",
                (long long)abies_element_count(from), (long long)count);
  if (!to->base && count > 0 && to->elem_len > 0)
    abies_crash(file, line, "assignment to a variable that is not allocated or not associated");
}

static void check_source(const abies_descriptor *from, const char *file, int line) {
  if (!from->base && from->elem_len > 0 && abies_element_count(from) > 0)
    abies_crash(file, line, "assignment from a variable that is not allocated or not associated");
}

static void assign(abies_descriptor *to, const abies_descriptor *from, enum adoption adoption,
                   const char *file, int line) {
  check_source(from, file, line);
  if (must_allocate(to, from, adoption)) {
    assign_with_allocation(to, from, adoption, file, line);
    return;
  }
  check_conformance(to, from, file, line);
  const abies_type_info *type = abies_type_info_of(to);
  const bool plain =
      !type || (type->no_destruction && type->no_finalization && type->no_defined_assignment);
  if (plain && to->rank == from->rank && to->elem_len == from->elem_len &&
      abies_is_contiguous(to) && abies_is_contiguous(from)) {
    const int64_t bytes = abies_element_count(to) * to->elem_len;
    if (bytes > 0)
      memmove(to->base, from->base, (size_t)bytes);
  } else if (abies_may_overlap(to, from) || (!plain && can_nest(type))) {
    assign_through_copy(to, from, file, line);
  } else if (plain) {
    abies_copy_elements(to, from);
  } else {
    abies_finalize(to);
    abies_assign_components(to, from, file, line);
  }
}

/* The commonest case, with none of the general checks. Returns false for any other. */
static inline bool assign_plain_vector(abies_descriptor *to, const abies_descriptor *from,
                                       const char *file, int line) {
  const int64_t bytes = from->elem_len;
  if (to->rank != 1 || from->rank != 1 || abies_has_addendum(to) || to->elem_len != bytes ||
      to->type != from->type || !from->base || from->dim[0].extent <= 0)
    return false;
  const abies_dim source = from->dim[0];
  const size_t total = (size_t)(source.extent * bytes);
  if (to->base && to->dim[0].extent == source.extent) {
    if (to->dim[0].stride != bytes || source.stride != bytes)
      return false;
    memmove(to->base, from->base, total);
    return true;
  }
  if (to->attribute != ABIES_ALLOCATABLE)
    return false;
  char *fresh = abies_malloc(total, file, line);
  abies_copy_run(fresh, bytes, from->base, source.stride, source.extent, bytes);
  free(to->base);
  to->base = fresh;
  to->dim[0] = (abies_dim){source.lower, source.extent, bytes};
  return true;
}

/* Likewise for two separate scalars of one derived type that has no finalization. */
static inline bool assign_plain_record(const abies_descriptor *to, const abies_descriptor *from,
                                       const char *file, int line) {
  const abies_type_info *type = abies_type_info_of(to);
  if (to->rank != 0 || !type || type != abies_type_info_of(from) || !type->no_finalization ||
      !to->base || !from->base || abies_may_overlap(to, from) || can_nest(type))
    return false;
  abies_assign_components(to, from, file, line);
  return true;
}

void _FortranAAssign(abies_descriptor *to, const abies_descriptor *from, const char *file,
                     int32_t line) {
  if (!assign_plain_vector(to, from, file, line) && !assign_plain_record(to, from, file, line))
    assign(to, from, ADOPT_LENGTH, file, line);
}

void _FortranAAssignExplicitLengthCharacter(abies_descriptor *to, const abies_descriptor *from,
                                            const char *file, int32_t line) {
  assign(to, from, ADOPT_NOTHING, file, line);
}

void _FortranAAssignPolymorphic(abies_descriptor *to, const abies_descriptor *from,
                                const char *file, int32_t line) {
  assign(to, from, ADOPT_TYPE, file, line);
}

/* The left side is a temporary whose contents are undefined. */
void _FortranAAssignTemporary(abies_descriptor *to, const abies_descriptor *from, const char *file,
                              int32_t line) {
  if (assign_plain_vector(to, from, file, line))
    return;
  check_source(from, file, line);
  if (must_allocate(to, from, ADOPT_TYPE)) {
    abies_descriptor_storage fresh;
    allocate_replacement(abies_view(&fresh), to, from, ADOPT_TYPE, file, line);
    free(to->base);
    abies_copy_descriptor(to, abies_view(&fresh));
  }
  check_conformance(to, from, file, line);
  abies_construct(to, from, file, line);
}
