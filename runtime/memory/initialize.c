/* Default initialization. */
#include "memory/copy.h"
#include "memory/derived.h"
#include "memory/storage.h"
#include "memory/walk.h"

/* Up to this size, copying a whole initialized element beats visiting its components again. */
enum { LARGEST_COPIED_ELEMENT = 1024 };

static void initialize_run(char *first, int64_t count, int64_t stride, const abies_type_info *type);

static void establish_component(const abies_component *component, char *object) {
  abies_descriptor *d = abies_component_descriptor(component, object);
  const bool has_type = abies_component_type(component) != NULL;
  abies_establish(d, has_type ? ABIES_DERIVED : abies_component_type_code(component),
                  abies_component_element_bytes(component), NULL, component->rank, NULL,
                  component->genre == ABIES_COMPONENT_POINTER ? ABIES_POINTER : ABIES_ALLOCATABLE);
  if (component->category == ABIES_CATEGORY_DERIVED)
    abies_add_addendum(d, abies_component_type(component));
}

static void initialize_element(char *object, const abies_type_info *type) {
  const abies_component *component = abies_components(type);
  for (int64_t n = abies_component_count(type); n > 0; --n, ++component) {
    char *address = object + component->offset;
    const abies_type_info *inner = abies_component_type(component);
    if (component->genre == ABIES_COMPONENT_DATA && !component->initialization && !inner)
      continue;
    if (component->genre == ABIES_COMPONENT_POINTER && component->initialization && inner &&
        component->rank == 0)
      memcpy(address, component->initialization, abies_descriptor_bytes(0, true));
    else if (component->genre == ABIES_COMPONENT_POINTER && component->initialization)
      memcpy(address, component->initialization, (size_t)abies_component_bytes(component));
    else if (component->genre != ABIES_COMPONENT_DATA)
      establish_component(component, object);
    else if (component->initialization)
      abies_copy_element(address, component->initialization, abies_component_bytes(component));
    else if (inner && !inner->no_initialization)
      initialize_run(address, abies_component_element_count(component), inner->size, inner);
  }
  const abies_procedure_component *pointer = type->procedure_components.base;
  for (int64_t n = abies_record_count(&type->procedure_components); n > 0; --n, ++pointer)
    memcpy(object + pointer->offset, &pointer->initialization, sizeof(int64_t));
}

static void initialize_run(char *first, int64_t count, int64_t stride,
                           const abies_type_info *type) {
  if (count > 1 && type->size <= LARGEST_COPIED_ELEMENT) {
    initialize_element(first, type);
    abies_copy_run(first + stride, stride, first, 0, count - 1, type->size);
    return;
  }
  for (int64_t i = 0; i < count; ++i)
    initialize_element(first + i * stride, type);
}

void abies_initialize(const abies_descriptor *d) {
  const abies_type_info *type = abies_type_info_of(d);
  if (!type || type->no_initialization || !d->base)
    return;
  if (d->rank == 0) {
    initialize_element(d->base, type);
    return;
  }
  abies_cursor c;
  abies_cursor_start_merged(&c, d);
  for (int64_t n = abies_element_count(d); n > 0; n -= c.left + 1, abies_cursor_next_run(&c))
    initialize_run(c.at, c.left + 1, c.stride, type);
}

void _FortranAInitialize(const abies_descriptor *d, const char *file, int32_t line) {
  (void)file, (void)line;
  abies_initialize(d);
}

static void allocate_like_block(abies_walk *w, const abies_block *b);

static void allocate_like(abies_walk *w, const abies_component *component, char *clone,
                          char *original) {
  if (component->genre == ABIES_COMPONENT_DATA && abies_component_type(component)) {
    const abies_block part = abies_component_block(component, clone, original);
    allocate_like_block(w, &part);
  } else if (component->genre == ABIES_COMPONENT_ALLOCATABLE) {
    abies_descriptor *part = abies_component_descriptor(component, clone);
    const abies_descriptor *model = abies_component_descriptor(component, original);
    if (!model->base)
      return;
    abies_copy_descriptor(part, model);
    abies_allocate_or_crash(part, w->file, w->line);
    abies_initialize(part);
    abies_descend(w, allocate_like_block,
                  (abies_block){part->base, model->base, abies_element_count(part),
                                abies_type_info_of(part)});
  }
}

static void allocate_like_block(abies_walk *w, const abies_block *b) {
  if (!b->type || b->type->no_destruction)
    return;
  for (int64_t i = 0; i < b->count; ++i)
    for (int64_t k = 0; k < abies_component_count(b->type); ++k)
      allocate_like(w, &abies_components(b->type)[k], b->base + i * b->type->size,
                    b->source + i * b->type->size);
}

/* Allocates each allocatable component of `clone` that is allocated in `original`, to its shape. */
void _FortranAInitializeClone(const abies_descriptor *clone, const abies_descriptor *original,
                              const char *file, int32_t line) {
  abies_walk w = {.file = file, .line = line};
  abies_walk_pairs(&w, allocate_like_block, clone, original);
}
