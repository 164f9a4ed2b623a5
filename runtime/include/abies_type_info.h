/* The descriptions of derived types: constants by which the runtime initializes, copies, finalizes
   and prints objects, and finds their bindings. The layouts are flang's, in which every link is a
   Fortran pointer, and so a whole descriptor. Parent components are not repeated: an extended
   type's first component is its parent. */
#ifndef ABIES_TYPE_INFO_H
#define ABIES_TYPE_INFO_H

#include "abies_types.h"

/* The values are those that compiled code passes and that type descriptions hold. */
enum abies_category {
  ABIES_CATEGORY_NONE = -1, /* TYPE(*), or CLASS(*) with no dynamic type */
  ABIES_CATEGORY_INTEGER,
  ABIES_CATEGORY_UNSIGNED,
  ABIES_CATEGORY_REAL,
  ABIES_CATEGORY_COMPLEX,
  ABIES_CATEGORY_CHARACTER,
  ABIES_CATEGORY_LOGICAL,
  ABIES_CATEGORY_DERIVED
};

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

/* ---- How generated C writes them. What it leaves out is zero. ---- */

#define ABIES_LINK(target) {.base = (void *)(target)}
#define ABIES_NAME_OF(text) {.base = (void *)(text), .elem_len = sizeof(text) - 1}
#define ABIES_LIST(table, count)                                                                   \
  {                                                                                                \
    .base = (void *)(table), .elem_len = sizeof *(table), .rank = 1, .dim = {                      \
      0,                                                                                           \
      count,                                                                                       \
      sizeof *(table)                                                                              \
    }                                                                                              \
  }
#define ABIES_NO_LIST {.rank = 1}

/* Four lists, and then any other members by name. */
#define ABIES_TYPE(its_components, its_pointers, its_bindings, its_specials, ...)                  \
  {.components = its_components,                                                                   \
   .procedure_components = its_pointers,                                                           \
   .bindings = its_bindings,                                                                       \
   .specials = its_specials,                                                                       \
   .length_parameter_kinds = ABIES_NO_LIST,                                                        \
   __VA_ARGS__}

/* ---- Type-bound calls ---- */

/* A file that calls bindings of the type `t` has a `struct t_BINDINGS`, in which each ABIES_BINDING
   lies over one abies_binding. ABIES_BINDINGS gives those of a dynamic type that extends `t`. */
#define ABIES_BINDING(result, name, parameters)                                                    \
  ABIES_ALIGNED(8) result(*name) parameters;                                                       \
  abies_name name##_NAME
#define ABIES_BINDINGS(t, dynamic_type) ((const struct t##_BINDINGS *)(dynamic_type)->bindings.base)

static inline abies_procedure abies_bound_procedure(const abies_type_info *type, int64_t index) {
  return ((const abies_binding *)type->bindings.base)[index].procedure;
}

#endif
