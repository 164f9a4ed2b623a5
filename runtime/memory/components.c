/* Copies and frees the tree of allocatable components under an object. */
#include "core/error.h"
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/walk.h"

void abies_set_aside(abies_walk *w, const abies_block *b) {
  if (w->waiting_count == w->waiting_capacity) {
    w->waiting_capacity = w->waiting_capacity ? 2 * w->waiting_capacity : 16;
    w->waiting = abies_realloc(w->waiting, w->waiting_capacity * sizeof *b, w->file, w->line);
  }
  w->waiting[w->waiting_count++] = *b;
}

static void release_block(abies_walk *w, const abies_block *b);

static void release_element(abies_walk *w, char *object, const abies_type_info *type) {
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
      abies_descriptor *d = abies_component_descriptor(component, object);
      if (!d->base)
        continue;
      const abies_type_info *inner = abies_type_info_of(d);
      if (inner && !inner->no_destruction)
        abies_descend(w, release_block,
                      (abies_block){d->base, NULL, abies_element_count(d), inner});
      else
        free(d->base);
      d->base = NULL;
    } else if (component->genre == ABIES_COMPONENT_DATA) {
      const abies_type_info *inner = abies_component_type(component);
      if (inner && !inner->no_destruction)
        for (int64_t i = abies_component_element_count(component) - 1; i >= 0; --i)
          release_element(w, object + component->offset + i * inner->size, inner);
    }
  }
}

static void release_block(abies_walk *w, const abies_block *b) {
  for (int64_t i = 0; i < b->count; ++i)
    release_element(w, b->base + i * b->type->size, b->type);
  free(b->base);
}

static void clone_block(abies_walk *w, const abies_block *b);

static bool is_worth_cloning(const abies_type_info *type) {
  return type && !(type->no_destruction && type->no_defined_assignment);
}

static void clone_element(abies_walk *w, char *object, const abies_type_info *type) {
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
      abies_descriptor *d = abies_component_descriptor(component, object);
      if (!d->base)
        continue;
      const int64_t count = abies_element_count(d);
      const size_t bytes = (size_t)(count * d->elem_len);
      d->base = memcpy(abies_malloc(bytes, w->file, w->line), d->base, bytes);
      const abies_type_info *inner = abies_type_info_of(d);
      if (!is_worth_cloning(inner))
        continue;
      w->saw_defined_assignment |= abies_component_assignment(component, inner) != NULL;
      abies_descend(w, clone_block, (abies_block){d->base, NULL, count, inner});
    } else if (component->genre == ABIES_COMPONENT_DATA &&
               is_worth_cloning(abies_component_type(component))) {
      w->saw_defined_assignment |= abies_component_assignment(component, NULL) != NULL;
      const abies_block part = abies_component_block(component, object, NULL);
      clone_block(w, &part);
    }
  }
}

static void clone_block(abies_walk *w, const abies_block *b) {
  for (int64_t i = 0; i < b->count; ++i)
    clone_element(w, b->base + i * b->type->size, b->type);
}

static inline void walk_object(abies_walk *w, const abies_descriptor *d,
                               void (*visit_element)(abies_walk *, char *, const abies_type_info *),
                               abies_block_visitor *visit_block) {
  const abies_type_info *type = abies_type_info_of(d);
  if (d->rank == 0) {
    visit_element(w, d->base, type);
  } else {
    abies_cursor c;
    abies_cursor_start(&c, d);
    for (int64_t n = abies_element_count(d); n > 0; --n, abies_cursor_next(&c))
      visit_element(w, c.at, type);
  }
  abies_end_walk(w, visit_block);
}

void abies_release_components(const abies_descriptor *d) {
  const abies_type_info *type = abies_type_info_of(d);
  if (!type || type->no_destruction || !d->base)
    return;
  abies_walk w = {0};
  walk_object(&w, d, release_element, release_block);
}

bool abies_clone_components(const abies_descriptor *d, const char *file, int line) {
  if (!is_worth_cloning(abies_type_info_of(d)))
    return false;
  abies_walk w = {.file = file, .line = line};
  walk_object(&w, d, clone_element, clone_block);
  return w.saw_defined_assignment;
}

/* An abstract type's description lists no procedures. It says only that it has a defined assignment
   somewhere, which is its own if no component can have brought it. */
static bool hides_own_assignment(const abies_type_info *type) {
  if (type->no_defined_assignment || type->bindings.base || type->special_set)
    return false;
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type), i = 0; i < n; ++i, ++component) {
    const abies_type_info *inner = abies_component_type(component);
    if (i == 0 && type->has_parent && hides_own_assignment(inner))
      continue;
    if (component->genre == ABIES_COMPONENT_DATA
            ? inner && !inner->no_defined_assignment
            : component->genre == ABIES_COMPONENT_ALLOCATABLE &&
                  component->category == ABIES_CATEGORY_DERIVED)
      return false;
  }
  return true;
}

const abies_special_binding *abies_component_assignment(const abies_component *component,
                                                        const abies_type_info *dynamic) {
  const abies_type_info *type = abies_component_type(component);
  if (type && dynamic && dynamic->special_set && hides_own_assignment(type))
    type = dynamic;
  if (!type || !type->special_set)
    return NULL;
  const abies_special_binding *scalar =
      component->rank == 0 ? abies_find_special(type, ABIES_SCALAR_ASSIGNMENT) : NULL;
  return scalar ? scalar : abies_find_special(type, ABIES_ELEMENTAL_ASSIGNMENT);
}

void _FortranADestroyWithoutFinalization(const abies_descriptor *d) { abies_release_components(d); }
