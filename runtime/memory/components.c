/* Copies and frees the tree of allocatable components under an object. A list linked through such
   components can be millions deep, so below a fixed depth the walk sets blocks aside for later
   instead of recursing. */
#include "core/error.h"
#include "memory/copy.h"
#include "memory/derived.h"

#include <stdlib.h>

enum { DEEPEST_RECURSION = 32 };

/* The elements of one allocation. */
typedef struct block {
  char *base;
  int64_t count;
  const abies_type_info *type;
} block;

typedef struct walk {
  int depth;
  block *waiting;
  size_t waiting_count, waiting_capacity;
  bool saw_defined_assignment;
  const char *file;
  int line;
} walk;

static void set_aside(walk *w, block b) {
  if (w->waiting_count == w->waiting_capacity) {
    w->waiting_capacity = w->waiting_capacity ? 2 * w->waiting_capacity : 16;
    w->waiting = abies_realloc(w->waiting, w->waiting_capacity * sizeof(block), w->file, w->line);
  }
  w->waiting[w->waiting_count++] = b;
}

static void release_block(walk *w, block b);

static void release_element(walk *w, char *object, const abies_type_info *type) {
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
      abies_descriptor *d = abies_component_descriptor(component, object);
      if (!d->base)
        continue;
      const abies_type_info *inner = abies_type_info_of(d);
      if (inner && !inner->no_destruction)
        release_block(w, (block){d->base, abies_element_count(d), inner});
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

static void release_block(walk *w, block b) {
  if (w->depth == DEEPEST_RECURSION) {
    set_aside(w, b);
    return;
  }
  ++w->depth;
  for (int64_t i = 0; i < b.count; ++i)
    release_element(w, b.base + i * b.type->size, b.type);
  --w->depth;
  free(b.base);
}

static void clone_block(walk *w, block b);

static bool is_worth_cloning(const abies_type_info *type) {
  return type && !(type->no_destruction && type->no_defined_assignment);
}

static void clone_element(walk *w, char *object, const abies_type_info *type) {
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
      abies_descriptor *d = abies_component_descriptor(component, object);
      if (!d->base)
        continue;
      const int64_t count = abies_element_count(d);
      const size_t bytes = (size_t)(count * d->elem_len);
      d->base = memcpy(abies_malloc(bytes, w->file, w->line), d->base, bytes);
      w->saw_defined_assignment |= abies_component_assignment(component) != NULL;
      if (is_worth_cloning(abies_type_info_of(d)))
        clone_block(w, (block){d->base, count, abies_type_info_of(d)});
    } else if (component->genre == ABIES_COMPONENT_DATA) {
      const abies_type_info *inner = abies_component_type(component);
      if (!is_worth_cloning(inner))
        continue;
      w->saw_defined_assignment |= abies_component_assignment(component) != NULL;
      for (int64_t i = abies_component_element_count(component) - 1; i >= 0; --i)
        clone_element(w, object + component->offset + i * inner->size, inner);
    }
  }
}

static void clone_block(walk *w, block b) {
  if (w->depth == DEEPEST_RECURSION) {
    set_aside(w, b);
    return;
  }
  ++w->depth;
  for (int64_t i = 0; i < b.count; ++i)
    clone_element(w, b.base + i * b.type->size, b.type);
  --w->depth;
}

static inline void walk_object(walk *w, const abies_descriptor *d,
                               void (*visit_element)(walk *, char *, const abies_type_info *),
                               void (*visit_block)(walk *, block)) {
  const abies_type_info *type = abies_type_info_of(d);
  abies_cursor c;
  abies_cursor_start(&c, d);
  for (int64_t n = abies_element_count(d); n > 0; --n, abies_cursor_next(&c))
    visit_element(w, c.at, type);
  if (w->waiting) {
    while (w->waiting_count > 0)
      visit_block(w, w->waiting[--w->waiting_count]);
    free(w->waiting);
  }
}

void abies_release_components(const abies_descriptor *d) {
  const abies_type_info *type = abies_type_info_of(d);
  if (!type || type->no_destruction || !d->base)
    return;
  walk w = {0};
  walk_object(&w, d, release_element, release_block);
}

bool abies_clone_components(const abies_descriptor *d, const char *file, int line) {
  if (!is_worth_cloning(abies_type_info_of(d)))
    return false;
  walk w = {.file = file, .line = line};
  walk_object(&w, d, clone_element, clone_block);
  return w.saw_defined_assignment;
}

const abies_special_binding *abies_component_assignment(const abies_component *component) {
  const abies_type_info *type = abies_component_type(component);
  if (!type || !type->special_set)
    return NULL;
  const abies_special_binding *scalar =
      component->rank == 0 ? abies_find_special(type, ABIES_SCALAR_ASSIGNMENT) : NULL;
  return scalar ? scalar : abies_find_special(type, ABIES_ELEMENTAL_ASSIGNMENT);
}

void _FortranADestroyWithoutFinalization(const abies_descriptor *d) { abies_release_components(d); }
