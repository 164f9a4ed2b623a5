/* Intrinsic assignment of a derived type in place, one component at a time. This is where defined
   assignments are called, and where a component's allocation is reused if its size is right. */
#include "core/error.h"
#include "include/abies.h"
#include "memory/assign.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"
#include "memory/walk.h"

static void assign_block(abies_walk *w, const abies_block *b);

static void call_defined_assignment(const abies_special_binding *special, const abies_block *b) {
  const abies_type_info *type = b->type;
  void (*assign)(void *, void *) = (void (*)(void *, void *))abies_special_procedure(special, type);
  for (int64_t i = 0; i < b->count; ++i) {
    char *to = b->base + i * type->size, *from = b->source + i * type->size;
    abies_descriptor_storage left, right;
    abies_establish_derived(abies_view(&left), type, to, 0, NULL, ABIES_POINTER);
    abies_establish_derived(abies_view(&right), type, from, 0, NULL, ABIES_POINTER);
    assign(special->descriptor_arguments & 1 ? (void *)&left : to,
           special->descriptor_arguments & 2 ? (void *)&right : from);
  }
}

static void assign_derived_allocatable(abies_walk *w, const abies_component *component,
                                       abies_descriptor *to, const abies_descriptor *from) {
  if (to->base)
    abies_deallocate(to, false);
  abies_copy_descriptor(to, from);
  if (!from->base)
    return;
  abies_allocate_or_crash(to, w->file, w->line);
  const abies_type_info *type = abies_type_info_of(to);
  const abies_special_binding *special = abies_component_assignment(component, type);
  if (!type || (!special && type->no_defined_assignment)) {
    abies_construct(to, from, w->file, w->line);
    return;
  }
  abies_initialize(to);
  const abies_block b = {to->base, from->base, abies_element_count(to), type};
  if (special)
    call_defined_assignment(special, &b);
  else
    abies_descend(w, assign_block, b);
}

static void assign_derived_data(abies_walk *w, const abies_component *component, char *to,
                                char *from) {
  const abies_block b = abies_component_block(component, to, from);
  const abies_special_binding *special = abies_component_assignment(component, NULL);
  if (special)
    call_defined_assignment(special, &b);
  else
    assign_block(w, &b);
}

static bool is_plain_bytes(const abies_component *component) {
  if (component->genre != ABIES_COMPONENT_DATA)
    return component->genre == ABIES_COMPONENT_POINTER;
  const abies_type_info *type = abies_component_type(component);
  return !type || (type->no_destruction && type->no_defined_assignment);
}

/* Components are listed in the order of their offsets. Whatever lies between two that need care,
   procedure pointers included, is copied in one piece. */
static void assign_element(abies_walk *w, char *to, char *from, const abies_type_info *type) {
  int64_t done = 0;
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    if (is_plain_bytes(component))
      continue;
    abies_copy_element(to + done, from + done, component->offset - done);
    const int64_t end = component->offset + abies_component_bytes(component);
    done = end > done ? end : done; /* an empty component may be listed after its neighbour */
    if (component->genre == ABIES_COMPONENT_DATA)
      assign_derived_data(w, component, to, from);
    else if (component->category == ABIES_CATEGORY_DERIVED)
      assign_derived_allocatable(w, component, abies_component_descriptor(component, to),
                                 abies_component_descriptor(component, from));
    else
      abies_assign_allocation(abies_component_descriptor(component, to),
                              abies_component_descriptor(component, from));
  }
  abies_copy_element(to + done, from + done, type->size - done);
}

static void assign_block(abies_walk *w, const abies_block *b) {
  for (int64_t i = 0; i < b->count; ++i)
    assign_element(w, b->base + i * b->type->size, b->source + i * b->type->size, b->type);
}

void abies_assign_components(const abies_descriptor *to, const abies_descriptor *from,
                             const char *file, int line) {
  abies_walk w = {.file = file, .line = line};
  abies_walk_pairs(&w, assign_block, to, from);
}
