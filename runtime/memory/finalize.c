/* Finalization, in the standard's order: an object's own final procedure, then its components, then
   its parent. The walk keeps its own stack, because allocatable components can nest without limit.
 */
#include "core/error.h"
#include "include/abies_blocks.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdlib.h>

/* An object whose components are being finalized. It has either a descriptor or a declaration. */
typedef struct frame {
  const abies_descriptor *descriptor;
  const abies_component *declaration;
  char *owner;                 /* the object that holds `declaration` */
  const abies_type_info *type; /* the dynamic type, and then each of its ancestors */
  int64_t count;
  int64_t component, element; /* where to go on */
} frame;

static void call_with_address(const abies_special_binding *final, void *address) {
  ((void (*)(void *)) final->procedure)(address);
}

static void call_final(const abies_special_binding *final, abies_descriptor *object) {
  call_with_address(final, final->descriptor_arguments & 1 ? (void *)object : object->base);
}

static void call_elemental_final(const abies_special_binding *final,
                                 const abies_descriptor *array) {
  abies_descriptor_storage storage;
  abies_descriptor *element = abies_view(&storage);
  abies_establish_derived(element, abies_type_info_of(array), NULL, 0, NULL, ABIES_POINTER);
  abies_cursor c;
  abies_cursor_start(&c, array);
  for (int64_t n = abies_element_count(array); n > 0; --n, abies_cursor_next(&c)) {
    element->base = c.at;
    call_final(final, element);
  }
}

static void call_final_on_packed_copy(const abies_special_binding *final,
                                      const abies_descriptor *array) {
  abies_descriptor_storage storage;
  abies_descriptor *copy = abies_view(&storage);
  abies_copy_descriptor(copy, array);
  abies_allocate_or_crash(copy, NULL, 0);
  abies_copy_elements(copy, array);
  call_final(final, copy);
  abies_copy_elements(array, copy);
  free(copy->base);
}

static const abies_special_binding *find_final(const abies_type_info *type, int rank) {
  const abies_special_binding *final = abies_find_special(type, ABIES_SCALAR_FINAL + rank);
  if (!final)
    final = abies_find_special(type, ABIES_ASSUMED_RANK_FINAL);
  return final ? final : abies_find_special(type, ABIES_ELEMENTAL_FINAL);
}

static bool has_final_procedure(const abies_type_info *type) {
  return type->special_set >> ABIES_ELEMENTAL_FINAL;
}

/* Calls the final procedure of the frame's current type, and starts on that type's components. */
static void begin_type(frame *f) {
  f->component = f->type->has_parent ? 1 : 0;
  f->element = 0;
  if (!has_final_procedure(f->type))
    return;
  abies_descriptor_storage storage;
  abies_descriptor *object = abies_view(&storage);
  if (f->descriptor)
    abies_copy_descriptor(object, f->descriptor);
  else
    abies_describe_component(object, f->declaration, f->owner);
  object->attribute = ABIES_POINTER;
  object->elem_len = f->type->size;
  abies_add_addendum(object, f->type);

  const abies_special_binding *final = find_final(f->type, object->rank);
  if (!final)
    return;
  if (final->which == ABIES_ELEMENTAL_FINAL)
    call_elemental_final(final, object);
  else if ((final->special_case || !(final->descriptor_arguments & 1)) &&
           !abies_is_contiguous(object))
    call_final_on_packed_copy(final, object);
  else
    call_final(final, object);
}

static bool needs_finalization(const abies_type_info *type) {
  return type && !type->no_finalization;
}

static char *element_of(const frame *f, int64_t position) {
  if (f->descriptor)
    return abies_element_at(f->descriptor, position);
  return f->owner + f->declaration->offset + position * abies_component_type(f->declaration)->size;
}

/* Finds the frame's next component that needs finalization. Returns false if none is left. */
static bool next_part(frame *f, frame *part) {
  for (; f->component < abies_component_count(f->type); ++f->component, f->element = 0) {
    const abies_component *component = &abies_components(f->type)[f->component];
    if (component->category != ABIES_CATEGORY_DERIVED)
      continue;
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
      while (f->element < f->count) {
        const abies_descriptor *d =
            abies_component_descriptor(component, element_of(f, f->element++));
        if (d->base && needs_finalization(abies_type_info_of(d))) {
          *part = (frame){
              .descriptor = d, .type = abies_type_info_of(d), .count = abies_element_count(d)};
          return true;
        }
      }
    } else if (component->genre == ABIES_COMPONENT_DATA && f->element < f->count &&
               needs_finalization(abies_component_type(component))) {
      *part = (frame){.declaration = component,
                      .owner = element_of(f, f->element++),
                      .type = abies_component_type(component),
                      .count = abies_component_element_count(component)};
      return true;
    }
  }
  return false;
}

static void finalize_tree(const abies_descriptor *d, const abies_type_info *type) {
  enum { FIRST_CAPACITY = 8 };
  frame first_frames[FIRST_CAPACITY], *stack = first_frames;
  size_t depth = 1, capacity = FIRST_CAPACITY;
  stack[0] = (frame){.descriptor = d, .type = type, .count = abies_element_count(d)};
  begin_type(&stack[0]);
  while (depth > 0) {
    if (depth == capacity) {
      frame *larger = abies_malloc(2 * capacity * sizeof(frame), NULL, 0);
      memcpy(larger, stack, capacity * sizeof(frame));
      if (stack != first_frames)
        free(stack);
      stack = larger;
      capacity *= 2;
    }
    frame *top = &stack[depth - 1];
    if (next_part(top, &stack[depth])) {
      begin_type(&stack[depth++]);
    } else if (needs_finalization(abies_parent_type(top->type))) {
      top->type = abies_parent_type(top->type);
      begin_type(top);
    } else {
      --depth;
    }
  }
  if (stack != first_frames)
    free(stack);
}

void abies_finalize(const abies_descriptor *d) {
  const abies_type_info *type = abies_type_info_of(d);
  if (needs_finalization(type) && d->base)
    finalize_tree(d, type);
}

static bool needs_destruction(const abies_type_info *type) {
  return type && !(type->no_finalization && type->no_destruction);
}

static inline void deallocate(abies_descriptor *d, bool finalize, int depth);

/* Finalizes and frees in one visit. Any polymorphic component may need finalization, but few do, so
   this takes the scalars that have no final procedure. It returns false if what is left of
   the object needs the walks. */
static bool destroy_simple_scalar(char *object, const abies_type_info *type, int depth) {
  enum { DEEPEST_RECURSION = 32 };
  const abies_component *first = abies_components(type), *end = first + abies_component_count(type);
  if (has_final_procedure(type) || depth == DEEPEST_RECURSION)
    return false;
  for (const abies_component *component = first; component != end; ++component) {
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
      abies_descriptor *part = abies_component_descriptor(component, object);
      if (part->base)
        deallocate(part, true, depth + 1);
    } else if (component->genre == ABIES_COMPONENT_DATA &&
               needs_destruction(abies_component_type(component))) {
      return false;
    }
  }
  return true;
}

static void destroy_by_walks(abies_descriptor *d, bool finalize) {
  /* A final procedure may change the very pointer that is being deallocated. */
  abies_descriptor_storage storage;
  abies_descriptor *object = abies_view(&storage);
  abies_copy_descriptor(object, d);
  if (finalize)
    abies_finalize(object);
  abies_release_components(object);
}

static inline void deallocate(abies_descriptor *d, bool finalize, int depth) {
  const abies_type_info *type = abies_type_info_of(d);
  void *base = d->base;
  if (needs_destruction(type) &&
      !(finalize && d->rank == 0 && destroy_simple_scalar(base, type, depth)))
    destroy_by_walks(d, finalize);
  /* First, because a pointer may be a component of its own target. */
  d->base = NULL;
  abies_release_block(base);
}

void abies_deallocate(abies_descriptor *d, bool finalize) { deallocate(d, finalize, 0); }

void _FortranAFinalize(const abies_descriptor *d, const char *file, int32_t line) {
  (void)file, (void)line;
  abies_finalize(d);
}

void _FortranADestroy(const abies_descriptor *d) {
  const abies_type_info *type = abies_type_info_of(d);
  if (!type || !d->base || (d->rank == 0 && destroy_simple_scalar(d->base, type, 0)))
    return;
  abies_finalize(d);
  abies_release_components(d);
}
