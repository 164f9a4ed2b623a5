/* Between the engine and its host language. The engine knows Fortran's rules, and the host knows
   only its own values. One thread at a time may be in the engine, which callbacks may enter again.

   A function that returns a value gives the caller a reference to release. One that returns null or
   false leaves an exception pending in the host. */
#ifndef ABIES_BIND_HOST_H
#define ABIES_BIND_HOST_H

#include "abies_bind.h"

typedef struct abies_host_value *abies_value;
typedef struct abies_bind_object abies_bind_object;

/* In WebAssembly without Python, the host is the JavaScript loader. */
#ifdef ABIES_BIND_JAVASCRIPT
#define ABIES_HOST(name) __attribute__((__import_module__("abies"), __import_name__(name)))
#else
#define ABIES_HOST(name)
#endif

enum abies_value_kind {
  ABIES_VALUE_NONE,
  ABIES_VALUE_LOGICAL,
  ABIES_VALUE_INTEGER,
  ABIES_VALUE_REAL,
  ABIES_VALUE_COMPLEX,
  ABIES_VALUE_TEXT,
  ABIES_VALUE_OBJECT,
  ABIES_VALUE_ARRAY, /* numbers of one type, side by side */
  ABIES_VALUE_LIST,
  ABIES_VALUE_FIELDS, /* values by name */
  ABIES_VALUE_FUNCTION,
  ABIES_VALUE_OTHER
};

/* What the host says of a value. The loader knows these offsets. */
typedef struct abies_bind_view {
  uint8_t kind;
  /* The type code of an array's elements, or of a number that has one; else ABIES_TYPE_OTHER. */
  int8_t type;
  /* Of an array or a list. A list of a higher rank than one holds its elements in Fortran's order.
   */
  uint8_t rank;
  bool is_read_only;
  bool is_flat;                     /* it has rank one only because it was given no shape */
  ABIES_ALIGNED(8) int64_t integer; /* or the bytes of a text, or the number of fields */
  double re, im;
  ABIES_SLOT(abies_bind_object *, object);
  ABIES_SLOT(void *, elements); /* null if C cannot address them */
  int64_t extents[ABIES_MAX_RANK];
  int64_t strides[ABIES_MAX_RANK];
  void *host[12];
} abies_bind_view;

enum abies_bind_error { ABIES_TYPE_ERROR = 1, ABIES_VALUE_ERROR, ABIES_FORTRAN_ERROR };

/* ---- The host's functions ---- */

/* `wanted` is a type code, for a language whose arrays do not tell complex from real. The view of
   an array must be closed. */
ABIES_HOST("inspect") bool abies_host_inspect(abies_value value, int wanted, abies_bind_view *view);
void abies_host_close(abies_bind_view *view);
/* These copy the elements of an array from or to memory that is in Fortran's order. */
ABIES_HOST("read_array")
bool abies_host_read_array(abies_value array, abies_bind_view *view, void *to);
ABIES_HOST("write_array")
bool abies_host_write_array(abies_value array, abies_bind_view *view, const void *from);
/* Copies all of a text, as UTF-8. */
ABIES_HOST("read_text") bool abies_host_read_text(abies_value text, char *to);
ABIES_HOST("get_item") abies_value abies_host_get_item(abies_value list, size_t index);
ABIES_HOST("set_item") bool abies_host_set_item(abies_value list, size_t index, abies_value item);
/* Null, with no exception, if there is no such field. */
ABIES_HOST("get_field") abies_value abies_host_get_field(abies_value fields, const char *name);

ABIES_HOST("none") abies_value abies_host_none(void);
ABIES_HOST("logical") abies_value abies_host_logical(bool value);
ABIES_HOST("integer") abies_value abies_host_integer(int64_t value, int bytes);
ABIES_HOST("real") abies_value abies_host_real(double value);
ABIES_HOST("complex") abies_value abies_host_complex(double re, double im);
ABIES_HOST("text") abies_value abies_host_text(const char *text, size_t length);
ABIES_HOST("list") abies_value abies_host_list(size_t length);
/* In Fortran's order, and filled with zeros. A logical takes one byte. */
ABIES_HOST("array") abies_value abies_host_array(int type, int rank, const int64_t *extents);
/* A copy of an array or a list, or the same one, that refuses to be changed. */
ABIES_HOST("freeze") abies_value abies_host_freeze(abies_value array, int type);
/* An array over Fortran's own memory, which lasts as long as `owner`, or for ever if that is null.
   A host that has no such arrays leaves `array` as it is. */
bool abies_host_share(void *elements, int type, int rank, const int64_t *extents, abies_value owner,
                      abies_value *array);
/* An instance of a type's class, which takes the object over even if it fails. It is `shell` if
   that is not null. */
ABIES_HOST("wrap")
abies_value abies_host_wrap(abies_bind_object *object, int type, abies_value shell);
/* Several results of one procedure. */
ABIES_HOST("results")
abies_value abies_host_results(int procedure, const char *const *names, const abies_value *values,
                               size_t count);

ABIES_HOST("call")
abies_value abies_host_call(abies_value function, const abies_value *arguments, size_t count);
ABIES_HOST("retain") abies_value abies_host_retain(abies_value value);
ABIES_HOST("release") void abies_host_release(abies_value value);
/* A reference that the instance `owner`, or the library if that is null, holds until it is dropped.
   It is the same for the same value. */
ABIES_HOST("keep") abies_value abies_host_keep(abies_value owner, abies_value value);
ABIES_HOST("drop") void abies_host_drop(abies_value owner, abies_value kept);
/* Frees the objects that nothing refers to, if the host can be asked to. */
void abies_host_collect(void);
bool abies_host_is_calling_thread(void);
ABIES_HOST("raise")
void abies_host_raise(enum abies_bind_error error, const char *message, int code);

/* ---- The engine's functions ---- */

/* The last `named` values go with `names`. */
typedef struct abies_bind_actuals {
  const abies_value *values;
  size_t count;
  const char *const *names;
  size_t named;
} abies_bind_actuals;

abies_value abies_bind_call(int function, const abies_bind_actuals *actuals);
/* Gives `shell`, an instance of the type's class, its object. */
bool abies_bind_construct(int type, abies_value shell, const abies_bind_actuals *actuals);
/* `instance` is null for a module's variable. */
abies_value abies_bind_get(int variable, abies_value instance);
bool abies_bind_set(int variable, abies_value instance, abies_value value);
/* Finalizes the object now. The instance stays, and refuses to be used. */
bool abies_bind_close(abies_value instance);
/* For when the instance is gone. `ghost` stands for it as the owner of what is dropped. */
bool abies_bind_delete(abies_bind_object *object, abies_value ghost);
/* Calls `visit` with each reference that the object keeps, until it returns other than zero. */
int abies_bind_visit(const abies_bind_object *object, int (*visit)(abies_value, void *),
                     void *context);

#endif
