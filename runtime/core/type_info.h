/* The descriptions of derived types that the compiler emits as constants. The layouts are those of
   the intrinsic module __fortran_type_info, in which every link is a Fortran pointer, and so a
   whole descriptor. Parent components are not repeated: an extended type's first component is its
   parent. */
#ifndef ABIES_CORE_TYPE_INFO_H
#define ABIES_CORE_TYPE_INFO_H

#include "core/descriptor.h"

/* A character pointer: `elem_len` characters in lower case at `base`, not terminated. */
typedef struct ABIES_MAY_ALIAS abies_name {
  ABIES_DESCRIPTOR_HEADER;
} abies_name;

/* A pointer to one type description. */
typedef struct ABIES_MAY_ALIAS abies_type_link {
  ABIES_DESCRIPTOR_HEADER;
  abies_addendum addendum;
} abies_type_link;

/* A pointer to `dim.extent` integers. */
typedef struct ABIES_MAY_ALIAS abies_integer_list {
  ABIES_DESCRIPTOR_HEADER;
  abies_dim dim;
} abies_integer_list;

/* A pointer to `dim.extent` records. */
typedef struct ABIES_MAY_ALIAS abies_record_list {
  ABIES_DESCRIPTOR_HEADER;
  abies_dim dim;
  abies_addendum addendum;
} abies_record_list;

/* A pointer to a lower and an upper abies_type_value for each dimension. */
typedef struct ABIES_MAY_ALIAS abies_bounds_table {
  ABIES_DESCRIPTOR_HEADER;
  abies_dim dim[2];
  abies_addendum addendum;
} abies_bounds_table;

enum abies_value_genre {
  ABIES_VALUE_DEFERRED = 1,
  ABIES_VALUE_EXPLICIT,
  ABIES_VALUE_LEN_PARAMETER
};

/* A length or a bound. */
typedef struct ABIES_MAY_ALIAS abies_type_value {
  uint8_t genre;
  ABIES_ALIGNED(8) int64_t value;
} abies_type_value;

enum abies_component_genre {
  ABIES_COMPONENT_DATA = 1, /* stored in place; the others are stored as a descriptor */
  ABIES_COMPONENT_POINTER,
  ABIES_COMPONENT_ALLOCATABLE,
  ABIES_COMPONENT_AUTOMATIC /* depends on a LEN parameter, which flang 22 cannot compile */
};

typedef struct ABIES_MAY_ALIAS abies_component {
  abies_name name;
  uint8_t genre;
  uint8_t category; /* an abies_category */
  uint8_t kind;
  uint8_t rank;
  ABIES_ALIGNED(8) int64_t offset;
  abies_type_value character_length;
  abies_type_link derived; /* null for an intrinsic type and for CLASS(*) */
  abies_record_list length_values;
  abies_bounds_table bounds;
  ABIES_SLOT(const void *, initialization); /* the component's initial bytes, or null */
} abies_component;

typedef struct ABIES_MAY_ALIAS abies_procedure_component {
  abies_name name;
  int64_t offset;
  ABIES_SLOT(abies_procedure, initialization);
} abies_procedure_component;

typedef struct ABIES_MAY_ALIAS abies_binding {
  ABIES_SLOT(abies_procedure, procedure);
  abies_name name;
} abies_binding;

enum abies_special {
  ABIES_SCALAR_ASSIGNMENT = 1,
  ABIES_ELEMENTAL_ASSIGNMENT,
  ABIES_READ_FORMATTED,
  ABIES_READ_UNFORMATTED,
  ABIES_WRITE_FORMATTED,
  ABIES_WRITE_UNFORMATTED,
  ABIES_ELEMENTAL_FINAL,
  ABIES_ASSUMED_RANK_FINAL,
  ABIES_SCALAR_FINAL /* plus the rank, for the final procedure of an array */
};

/* A procedure that the runtime calls. */
typedef struct ABIES_MAY_ALIAS abies_special_binding {
  uint8_t which;
  uint8_t descriptor_arguments; /* bit n is set if argument n is passed by descriptor */
  uint8_t type_bound;           /* zero, or one more than its index among the type's bindings */
  /* Final procedure: its argument must be contiguous. Defined I/O: its integers have kind 8. */
  uint8_t special_case;
  ABIES_SLOT(abies_procedure, procedure);
} abies_special_binding;

struct ABIES_MAY_ALIAS abies_type_info {
  abies_record_list bindings;
  abies_name name;
  int64_t size;
  abies_type_link uninstantiated;
  abies_integer_list kind_parameters;
  abies_integer_list length_parameter_kinds;
  abies_record_list components;
  abies_record_list procedure_components;
  abies_record_list specials; /* in order of `which` */
  uint32_t special_set;       /* bit `which` is set for each */
  uint8_t has_parent;
  uint8_t no_initialization;
  uint8_t no_destruction;
  uint8_t no_finalization;
  uint8_t no_defined_assignment;
};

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
/* The size of one element of the declared type; zero if its length is deferred. */
int64_t abies_component_element_bytes(const abies_component *component);
/* The number of elements in a component that is stored in place. */
int64_t abies_component_element_count(const abies_component *component);
/* The room that a component takes in its object. */
int64_t abies_component_bytes(const abies_component *component);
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
