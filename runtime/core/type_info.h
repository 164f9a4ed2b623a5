/* Queries on the descriptions of derived types, whose structs are in abies_type_info.h. */
#ifndef ABIES_CORE_TYPE_INFO_H
#define ABIES_CORE_TYPE_INFO_H

#include "core/descriptor.h"

static inline int64_t abies_record_count(const abies_record_list *list) {
  return list->base ? list->dim.extent : 0;
}

static inline int64_t abies_component_count(const abies_type_info *type) {
  return abies_record_count(&type->components);
}

static inline const abies_component *abies_components(const abies_type_info *type) {
  return (const abies_component *)type->components.base;
}

static inline const abies_type_info *abies_component_type(const abies_component *component) {
  return (const abies_type_info *)component->derived.base;
}

static inline const abies_type_info *abies_parent_type(const abies_type_info *type) {
  return type->has_parent ? abies_component_type(abies_components(type)) : NULL;
}

/* The descriptor that a pointer or allocatable component is stored as. */
static inline abies_descriptor *abies_component_descriptor(const abies_component *component,
                                                           const void *object) {
  return (abies_descriptor *)(void *)((char *)object + component->offset);
}

int abies_component_type_code(const abies_component *component);
int64_t abies_count_declared_elements(const abies_component *component);

/* The size of one element of the declared type; zero if its length is deferred. */
static inline int64_t abies_component_element_bytes(const abies_component *component) {
  if (component->category == ABIES_CATEGORY_DERIVED) {
    const abies_type_info *type = abies_component_type(component);
    return type ? type->size : 0;
  }
  if (component->category == ABIES_CATEGORY_CHARACTER) {
    const abies_type_value *length = &component->character_length;
    const bool known = length->genre == ABIES_VALUE_EXPLICIT && length->value > 0;
    return known ? length->value * component->kind : 0;
  }
  return abies_number_bytes((enum abies_category)component->category, component->kind);
}

/* The number of elements in a component that is stored in place. */
static inline int64_t abies_component_element_count(const abies_component *component) {
  return component->rank == 0 ? 1 : abies_count_declared_elements(component);
}

/* The room that a component takes in its object. */
static inline int64_t abies_component_bytes(const abies_component *component) {
  if (component->genre == ABIES_COMPONENT_DATA)
    return abies_component_element_count(component) * abies_component_element_bytes(component);
  return (int64_t)abies_descriptor_bytes(component->rank,
                                         component->category == ABIES_CATEGORY_DERIVED);
}

/* Makes `d` describe a component of `object` that is stored in place, with its declared bounds. */
void abies_describe_component(abies_descriptor *d, const abies_component *component, void *object);
/* Searches the type and its ancestors, whose components have the same offsets in it. `name` is in
   lower case. Returns null if there is none. */
const abies_component *abies_find_component(const abies_type_info *type, const char *name,
                                            size_t length);

/* Returns null if the type has none. */
const abies_special_binding *abies_find_special(const abies_type_info *type, int which);
/* The procedure to call for an object of dynamic type `type`, which may override it. */
abies_procedure abies_special_procedure(const abies_special_binding *special,
                                        const abies_type_info *type);

bool abies_same_type(const abies_type_info *a, const abies_type_info *b);
bool abies_extends_type(const abies_type_info *type, const abies_type_info *ancestor);

#endif
