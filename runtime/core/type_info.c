/* Queries on the descriptions of derived types. */
#include "core/type_info.h"

#include <string.h>

ABIES_STATIC_ASSERT(sizeof(abies_descriptor) == 24 && sizeof(abies_addendum) == 16,
                    "descriptors must have the front end's layout");
ABIES_STATIC_ASSERT(sizeof(abies_type_info) == 440 && sizeof(abies_component) == 256 &&
                        sizeof(abies_procedure_component) == 40 && sizeof(abies_binding) == 32 &&
                        sizeof(abies_special_binding) == 16 && sizeof(abies_type_value) == 16,
                    "type descriptions must have the front end's layout");

int abies_component_type_code(const abies_component *component) {
  if (component->category == ABIES_CATEGORY_DERIVED)
    return abies_component_type(component) ? ABIES_DERIVED : ABIES_TYPE_OTHER;
  return abies_type_code((enum abies_category)component->category, component->kind);
}

static abies_dim declared_dim(const abies_component *component, int k) {
  const abies_type_value *bounds = (const abies_type_value *)component->bounds.base + 2 * k;
  abies_dim dim = {0, 0, 0};
  abies_set_bounds(&dim, bounds[0].value, bounds[1].value);
  return dim;
}

int64_t abies_count_declared_elements(const abies_component *component) {
  int64_t count = 1;
  for (int k = 0; k < component->rank; ++k)
    count *= declared_dim(component, k).extent;
  return count;
}

void abies_describe_component(abies_descriptor *d, const abies_component *component, void *object) {
  int64_t stride = abies_component_element_bytes(component);
  abies_establish(d, abies_component_type_code(component), stride,
                  (char *)object + component->offset, component->rank, NULL, ABIES_OTHER);
  for (int k = 0; k < component->rank; ++k) {
    d->dim[k] = declared_dim(component, k);
    d->dim[k].stride = stride;
    stride *= d->dim[k].extent;
  }
  if (component->category == ABIES_CATEGORY_DERIVED)
    abies_add_addendum(d, abies_component_type(component));
}

static bool is_named(const abies_name *name, const void *text, size_t length) {
  return (size_t)name->elem_len == length && memcmp(name->base, text, length) == 0;
}

const abies_component *abies_find_component(const abies_type_info *type, const char *name,
                                            size_t length) {
  for (; type; type = abies_parent_type(type))
    for (int64_t i = 0; i < abies_component_count(type); ++i)
      if (is_named(&abies_components(type)[i].name, name, length))
        return &abies_components(type)[i];
  return NULL;
}

const abies_special_binding *abies_find_special(const abies_type_info *type, int which) {
  if (!(type->special_set >> which & 1))
    return NULL;
  const abies_special_binding *special = type->specials.base;
  while (special->which != which)
    ++special;
  return special;
}

abies_procedure abies_special_procedure(const abies_special_binding *special,
                                        const abies_type_info *type) {
  if (!special->type_bound || !type || special->type_bound > abies_record_count(&type->bindings))
    return special->procedure;
  /* The binding itself has the argument types of its definition, not the ones that we call with. */
  const abies_special_binding *own = abies_find_special(type, special->which);
  if (own && own->type_bound == special->type_bound && own->procedure)
    return own->procedure;
  return ((const abies_binding *)type->bindings.base)[special->type_bound - 1].procedure;
}

static bool same_kind_parameters(const abies_type_info *a, const abies_type_info *b) {
  const abies_integer_list *x = &a->kind_parameters, *y = &b->kind_parameters;
  if (!x->base || !y->base)
    return x->base == y->base;
  return x->dim.extent == y->dim.extent &&
         memcmp(x->base, y->base, (size_t)x->dim.extent * sizeof(int64_t)) == 0;
}

/* A type has one description, with two exceptions: each scope describes for itself the instances of
   a parameterized type, and each file the types of the intrinsic modules. */
static bool may_have_many_descriptions(const abies_type_info *type) {
  static const char prefix[] = "__builtin_";
  return type->uninstantiated.base || ((size_t)type->name.elem_len >= sizeof prefix &&
                                       memcmp(type->name.base, prefix, sizeof prefix - 1) == 0);
}

bool abies_same_type(const abies_type_info *a, const abies_type_info *b) {
  if (a == b)
    return true;
  return a && b && a->size == b->size && may_have_many_descriptions(a) &&
         is_named(&a->name, b->name.base, (size_t)b->name.elem_len) && same_kind_parameters(a, b);
}

bool abies_extends_type(const abies_type_info *type, const abies_type_info *ancestor) {
  for (; type; type = abies_parent_type(type))
    if (abies_same_type(type, ancestor))
      return true;
  return false;
}
