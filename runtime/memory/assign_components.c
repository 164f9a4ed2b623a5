/* Intrinsic assignment of a derived type in place, one component at a time. This is where defined
   assignments are called, and where a component's allocation is reused if its size is right. */
#include "core/error.h"
#include "memory/assign.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdlib.h>

static void call_defined_assignment(const abies_special_binding *special,
                                    const abies_descriptor *to, const abies_descriptor *from) {
  const abies_type_info *type = abies_type_info_of(to);
  void (*assign)(void *, void *) = (void (*)(void *, void *))abies_special_procedure(special, type);
  abies_descriptor_storage left, right;
  abies_cursor out, in;
  abies_cursor_start(&out, to);
  abies_cursor_start(&in, from);
  for (int64_t n = abies_element_count(to); n > 0; --n) {
    abies_establish_derived(abies_view(&left), type, out.at, 0, NULL, ABIES_POINTER);
    abies_establish_derived(abies_view(&right), type, in.at, 0, NULL, ABIES_POINTER);
    assign(special->descriptor_arguments & 1 ? (void *)&left : out.at,
           special->descriptor_arguments & 2 ? (void *)&right : in.at);
    abies_cursor_next(&out);
    abies_cursor_next(&in);
  }
}

static void assign_intrinsic_allocatable(abies_descriptor *to, const abies_descriptor *from,
                                         const char *file, int line) {
  const int64_t bytes = from->base ? abies_element_count(from) * from->elem_len : 0;
  void *base = to->base;
  if (base && (!from->base || abies_element_count(to) * to->elem_len != bytes)) {
    free(base);
    base = NULL;
  }
  if (from->base) {
    if (!base)
      base = abies_malloc((size_t)bytes, file, line);
    memmove(base, from->base, (size_t)bytes);
  }
  abies_copy_descriptor(to, from);
  to->base = base;
}

static void assign_derived_allocatable(const abies_component *component, abies_descriptor *to,
                                       const abies_descriptor *from, const char *file, int line) {
  if (to->base)
    abies_deallocate(to, false);
  abies_copy_descriptor(to, from);
  if (!from->base)
    return;
  abies_allocate_or_crash(to, file, line);
  const abies_type_info *type = abies_type_info_of(to);
  const abies_special_binding *special = abies_component_assignment(component);
  if (!type || (!special && type->no_defined_assignment)) {
    abies_construct(to, from, file, line);
    return;
  }
  abies_initialize(to);
  if (special)
    call_defined_assignment(special, to, from);
  else
    abies_assign_components(to, from, file, line);
}

static void assign_derived_data(const abies_component *component, char *to, char *from,
                                const char *file, int line) {
  abies_descriptor_storage left, right;
  abies_describe_component(abies_view(&left), component, to);
  abies_describe_component(abies_view(&right), component, from);
  const abies_special_binding *special = abies_component_assignment(component);
  if (special)
    call_defined_assignment(special, abies_view(&left), abies_view(&right));
  else
    abies_assign_components(abies_view(&left), abies_view(&right), file, line);
}

static bool is_plain_bytes(const abies_component *component) {
  if (component->genre != ABIES_COMPONENT_DATA)
    return component->genre == ABIES_COMPONENT_POINTER;
  const abies_type_info *type = abies_component_type(component);
  return !type || (type->no_destruction && type->no_defined_assignment);
}

/* Components are listed in the order of their offsets. Whatever lies between two that need care,
   procedure pointers included, is copied in one piece. */
static void assign_element(char *to, char *from, const abies_type_info *type, const char *file,
                           int line) {
  int64_t done = 0;
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    if (is_plain_bytes(component))
      continue;
    abies_copy_element(to + done, from + done, component->offset - done);
    const int64_t end = component->offset + abies_component_bytes(component);
    done = end > done ? end : done; /* an empty component may be listed after its neighbour */
    if (component->genre == ABIES_COMPONENT_DATA)
      assign_derived_data(component, to, from, file, line);
    else if (component->category == ABIES_CATEGORY_DERIVED)
      assign_derived_allocatable(component, abies_component_descriptor(component, to),
                                 abies_component_descriptor(component, from), file, line);
    else
      assign_intrinsic_allocatable(abies_component_descriptor(component, to),
                                   abies_component_descriptor(component, from), file, line);
  }
  abies_copy_element(to + done, from + done, type->size - done);
}

void abies_assign_components(const abies_descriptor *to, const abies_descriptor *from,
                             const char *file, int line) {
  const abies_type_info *type = abies_type_info_of(to);
  abies_cursor out, in;
  abies_cursor_start(&out, to);
  abies_cursor_start(&in, from);
  for (int64_t n = abies_element_count(to); n > 0; --n) {
    assign_element(out.at, in.at, type, file, line);
    abies_cursor_next(&out);
    abies_cursor_next(&in);
  }
}
