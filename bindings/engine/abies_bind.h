/* The tables in which Abies describes a library to the engine that calls it for Python or
   JavaScript. docs/bindings.md says how the parts fit. */
#ifndef ABIES_BIND_H
#define ABIES_BIND_H

#include "abies_type_info.h"

enum abies_bind_flag {
  /* What the caller does. An argument that is not given is absent or left to the engine. */
  ABIES_BIND_REQUIRED = 1 << 0,
  ABIES_BIND_EXTENT = 1 << 1, /* an array's shape can give its value */
  ABIES_BIND_OPTIONAL = 1 << 2,
  ABIES_BIND_OMITTED = 1 << 3, /* optional, and of a kind that cannot be passed */

  /* What the procedure does. With no ABIES_BIND_READ, the engine provides the storage. */
  ABIES_BIND_READ = 1 << 4,
  ABIES_BIND_WRITTEN = 1 << 5,
  ABIES_BIND_RETURNED = 1 << 6,
  ABIES_BIND_KEPT = 1 << 7,     /* Fortran may hold on to it after the call */
  ABIES_BIND_REPLACES = 1 << 8, /* and then forgets the one from the call before */
  ABIES_BIND_GLOBAL = 1 << 9,   /* it is kept outside the objects of the call */

  /* How it is declared. */
  ABIES_BIND_DESCRIBED = 1 << 10, /* passed or stored as a descriptor */
  ABIES_BIND_ALLOCATABLE = 1 << 11,
  ABIES_BIND_POINTER = 1 << 12,
  ABIES_BIND_CONTIGUOUS = 1 << 13,
  ABIES_BIND_CLASS = 1 << 14,
  ABIES_BIND_PROCEDURE = 1 << 15,
  ABIES_BIND_RESULT = 1 << 16,
  ABIES_BIND_ASSUMED_SIZE = 1 << 17
};

/* The steps of a formula, in postfix order. An empty formula has no value. */
enum abies_bind_step {
  ABIES_BIND_END,
  ABIES_BIND_NUMBER, /* the next word */
  ABIES_BIND_VALUE,  /* of the argument that the next word numbers */
  ABIES_BIND_LEN,    /* likewise */
  ABIES_BIND_SIZE,   /* likewise; the word after is a dimension, or zero for all */
  ABIES_BIND_ADD,
  ABIES_BIND_SUBTRACT,
  ABIES_BIND_MULTIPLY,
  ABIES_BIND_DIVIDE,
  ABIES_BIND_POWER,
  ABIES_BIND_MAX,
  ABIES_BIND_MIN,
  ABIES_BIND_MOD
};

enum { ABIES_BIND_FORMULA_DEPTH = 16, ABIES_BIND_POOL_SIZE = 256 };

/* An argument, a result, a component or a variable. */
typedef struct abies_bind_data {
  const char *name;
  uint32_t flags;
  int8_t type; /* an abies_type_code */
  uint8_t rank;
  uint16_t index; /* among the library's types, or for a procedure among its callbacks */
  /* One formula for each extent, and then one for a string's length. Null if all are empty. */
  const int32_t *formulas;
} abies_bind_data;

typedef struct abies_bind_argument {
  union {
    void *address;
    abies_procedure procedure;
  };
  size_t length;
} abies_bind_argument;

/* The data of a procedure is its result, if it has one, then the object of a binding, then the
   other arguments. */
typedef struct abies_bind_procedure {
  const char *name;
  const abies_bind_data *data;
  /* Calls `address` as C requires. There is one argument for each of the data. */
  void (*invoke)(abies_procedure address, const abies_bind_argument *arguments);
  abies_procedure address; /* null for a binding */
  uint16_t count;
  uint16_t slot; /* of a binding, in the table of its object's type */
} abies_bind_procedure;

/* A name that the host calls. A generic name has several procedures. */
typedef struct abies_bind_function {
  const char *name;
  const uint16_t *procedures;
  uint16_t count;
} abies_bind_function;

typedef struct abies_bind_slot {
  struct abies_host_value *function;
  size_t users;
} abies_bind_slot;

/* A dummy procedure. Its stand-ins are C functions that enter abies_bind_call_back with their
   number. One that Fortran keeps needs ABIES_BIND_POOL_SIZE of them, and a slot for each. */
typedef struct abies_bind_callback {
  abies_bind_procedure interface;
  const abies_procedure *stand_ins;
  abies_bind_slot *slots;
} abies_bind_callback;

typedef struct abies_bind_variable {
  abies_bind_data data;
  const void *address; /* null for a component */
} abies_bind_variable;

typedef struct abies_bind_type {
  const char *name;
  const abies_type_info *info;
  int32_t constructor; /* the function of the type's name, or -1 */
  /* The public components among the library's variables, inherited ones first. */
  const uint16_t *components;
  uint16_t component_count;
  bool is_abstract;
} abies_bind_type;

typedef struct abies_bind_library {
  const abies_bind_procedure *procedures;
  const abies_bind_function *functions;
  const abies_bind_callback *callbacks;
  const abies_bind_variable *variables;
  const abies_bind_type *types;
  int32_t procedure_count, function_count, variable_count, type_count;
} abies_bind_library;

extern const abies_bind_library abies_bound_library;

void abies_bind_call_back(int callback, int stand_in, const abies_bind_argument *arguments);

/* A pool's stand-ins share one body. */
#if ABIES_GNU_C
#define ABIES_BIND_NOT_INLINED __attribute__((__noinline__))
#else
#define ABIES_BIND_NOT_INLINED
#endif

/* Applies `item` to two hexadecimal digits for each number of a pool. */
/* clang-format off */
#define ABIES_BIND_SIXTEEN(item, n) \
  item(n##0) item(n##1) item(n##2) item(n##3) item(n##4) item(n##5) item(n##6) item(n##7) \
  item(n##8) item(n##9) item(n##a) item(n##b) item(n##c) item(n##d) item(n##e) item(n##f)
#define ABIES_BIND_POOL(item) \
  ABIES_BIND_SIXTEEN(item, 0) ABIES_BIND_SIXTEEN(item, 1) ABIES_BIND_SIXTEEN(item, 2) \
  ABIES_BIND_SIXTEEN(item, 3) ABIES_BIND_SIXTEEN(item, 4) ABIES_BIND_SIXTEEN(item, 5) \
  ABIES_BIND_SIXTEEN(item, 6) ABIES_BIND_SIXTEEN(item, 7) ABIES_BIND_SIXTEEN(item, 8) \
  ABIES_BIND_SIXTEEN(item, 9) ABIES_BIND_SIXTEEN(item, a) ABIES_BIND_SIXTEEN(item, b) \
  ABIES_BIND_SIXTEEN(item, c) ABIES_BIND_SIXTEEN(item, d) ABIES_BIND_SIXTEEN(item, e) \
  ABIES_BIND_SIXTEEN(item, f)
/* clang-format on */

#endif
