/* What the engine's files share. All of its work is done in a guarded call, so a function that
   fails does not return, and what it holds is released on the way out. */
#ifndef ABIES_BIND_ENGINE_H
#define ABIES_BIND_ENGINE_H

#include "abies_bind_host.h"
#include "abies_objects.h"
#include "core/error.h"
#include "core/type_info.h"
#include "core/unwind.h"

void _FortranAAssign(abies_descriptor *to, const abies_descriptor *from, const char *file,
                     int32_t line);

/* ---- Entering and failing: abies_bind_errors.c ---- */

enum { ABIES_BIND_MESSAGE_BYTES = 1500 };

/* Runs `body`, and turns a failure into the host's exception. Messages start with `name`. */
bool abies_bind_enter(const char *name, void (*body)(void *), void *data);
/* Notes why `data`, which may be null, will not do. Returns -1. */
int abies_bind_reject(enum abies_bind_error error, const abies_bind_data *data, const char *format,
                      ...) ABIES_PRINTF(3, 4);
const char *abies_bind_reason(void);
/* Fails for the reason last noted. */
ABIES_NORETURN void abies_bind_fail(void);
/* Fails with the exception that is pending in the host. */
ABIES_NORETURN void abies_bind_rethrow(void);

static inline void abies_bind_check(bool succeeded) {
  if (!succeeded)
    abies_bind_rethrow();
}

/* Checks a new reference, and has it released if the call fails before abies_bind_release. */
abies_value abies_bind_hold(abies_value value);
void abies_bind_release(abies_value value);

/* ---- Operands: abies_bind_values.c ---- */

/* One of a procedure's data, on its way between the host and Fortran. */
typedef struct abies_bind_operand {
  const abies_bind_data *data;
  abies_value value; /* null if there is none */
  abies_value owned; /* a reference to release at the end */
  void *temporary;
  abies_bind_slot *slot;   /* of a callback that Fortran may keep */
  abies_bind_object *loan; /* what the objects that a callback is given depend on */
  bool is_open;            /* `view` must be closed */
  bool is_inferred;        /* an array's shape gave its value */
  bool is_allocated;       /* `storage` must be deallocated */
  union {
    int64_t integer;
    abies_complex8 number;
  } cell;
  abies_bind_view view;
  abies_descriptor_storage storage;
} abies_bind_operand;

static inline bool abies_bind_has(const abies_bind_data *data, uint32_t flags) {
  return (data->flags & flags) != 0;
}

static inline bool abies_bind_is_number(const abies_bind_data *data) {
  return data->type != ABIES_DERIVED && data->type != ABIES_CHARACTER1;
}

static inline bool abies_bind_is_logical(int type) {
  return abies_category_of(type) == ABIES_CATEGORY_LOGICAL;
}

/* Whether Fortran changes the caller's own array. */
static inline bool abies_bind_is_in_place(const abies_bind_data *data) {
  return abies_bind_has(data, ABIES_BIND_WRITTEN) && data->rank > 0 &&
         !abies_bind_has(data, ABIES_BIND_ALLOCATABLE);
}

/* Lets the compiler drop the handling of objects from a library that has none. */
static inline bool abies_bind_is_object(const abies_bind_data *data) {
  return abies_bound_library.type_count > 0 && data->type == ABIES_DERIVED;
}

static inline abies_descriptor *abies_bind_descriptor(abies_bind_operand *operand) {
  return abies_view(&operand->storage);
}

/* A view that need not be closed. It is good for all but the elements of an array. */
void abies_bind_glance(abies_value value, int wanted, abies_bind_view *view);
/* Describes an operand with no storage. With null `extents` it is empty. */
void abies_bind_describe(abies_bind_operand *operand, const int64_t *extents, int64_t length);
/* Checks the operand's value, and describes it. Returns how far it is from the declared type, or -1
   if it will not do. */
int abies_bind_measure(abies_bind_operand *operand);
/* Copies a measured value into new memory, which the descriptor says is contiguous. */
void abies_bind_fill(abies_bind_operand *operand);
/* Gives a measured value storage: its own if Fortran can use that, and otherwise a copy. */
void abies_bind_place(abies_bind_operand *operand);
/* Copies what Fortran left in that copy back to the value. */
void abies_bind_write_back(abies_bind_operand *operand);
/* Replaces the contents of `to` with a measured value, which must have its shape. */
void abies_bind_store(abies_bind_operand *operand, const abies_descriptor *to);
/* Changes the size of the elements of a contiguous array that has no storage yet. */
void abies_bind_set_length(abies_descriptor *d, int64_t length);
/* `dimension` is negative for the whole array. */
int abies_bind_reject_extent(const abies_bind_data *data, int dimension, int64_t needs,
                             int64_t has);
/* The type code of the host's arrays of this data. */
int abies_bind_host_type(const abies_bind_data *data);

/* ---- Results: abies_bind_results.c ---- */

/* A copy of Fortran's value, which the caller must release. Objects are not copied: they are made
   like `model`, and if that is an owner they are moved. */
abies_value abies_bind_load(const abies_bind_data *data, const abies_descriptor *from,
                            const abies_bind_object *model);
abies_value abies_bind_load_scalar(const abies_bind_data *data, const void *address, int64_t bytes);
/* `from` may have any strides. */
void abies_bind_write_array(const abies_bind_data *data, abies_value array, abies_bind_view *view,
                            const abies_descriptor *from);

/* ---- Frames and formulas: abies_bind_frames.c ---- */

typedef struct abies_bind_frame {
  struct abies_bind_frame *outer; /* the call that this one is within; or the next spare frame */
  const abies_bind_procedure *procedure;
  int count, capacity;
  /* Each has room for one item for each operand. */
  abies_bind_argument *arguments;
  abies_value *values;
  const char **names;
  abies_bind_operand operands[];
} abies_bind_frame;

/* The innermost call from the host, or null. */
extern abies_bind_frame *abies_bind_current;

abies_bind_frame *abies_bind_open_frame(const abies_bind_data *data, int count);
void abies_bind_close_frame(abies_bind_frame *frame);
/* The formula for a dimension, or with `dimension` the rank for the length. Null if it is empty. */
const int32_t *abies_bind_formula(const abies_bind_data *data, int dimension);
/* Its value, but not less than zero. `frame` may be null if the formula is constant. */
int64_t abies_bind_evaluate(const int32_t *formula, abies_bind_frame *frame);
/* Whether the formula is one argument plus a constant, and if so which. */
bool abies_bind_is_simple(const int32_t *formula, int *argument, int64_t *offset);
bool abies_bind_reads_argument(const int32_t *formula);
/* Describes an operand as its formulas say. `length` serves where there is none for the length. */
void abies_bind_describe_declared(abies_bind_operand *operand, abies_bind_frame *frame,
                                  int64_t length);

/* ---- Calls: abies_bind_calls.c and abies_bind_callbacks.c ---- */

/* Null if `shell` is given and no procedure of the function takes these arguments. */
abies_value abies_bind_apply(const abies_bind_function *function, const abies_bind_actuals *actuals,
                             abies_value shell);
/* A name that is a keyword in the host may have an underscore after it. */
bool abies_bind_is_named(const char *name, const char *given);
/* The C function that Fortran is given for a callback. */
abies_procedure abies_bind_stand_in(abies_bind_operand *operand);
/* After a call, keeps a callback or a TARGET for the object `owner`, which may be null. */
void abies_bind_keep_argument(abies_bind_operand *operand, abies_value owner);

/* ---- Objects: abies_bind_objects.c ---- */

/* A reference that an object, or the library, holds on Fortran's behalf. */
typedef struct abies_bind_lease {
  struct abies_bind_lease *next;
  abies_value kept;
  const abies_bind_data *source; /* the argument that it was given for */
  abies_bind_slot *slot;         /* of a callback */
} abies_bind_lease;

struct abies_bind_object {
  const abies_type_info *type;
  void *address; /* null once it is closed, and for a part */
  bool is_owner;
  void *remains; /* the memory of an owner that is closed */
  /* A part of a variable is found anew at each use, since its storage may move. */
  const abies_bind_variable *variable;
  abies_bind_object *whole; /* the object that has the component, or a loan */
  abies_value whole_instance;
  int64_t element;
  size_t references; /* its instance, and its parts */
  abies_bind_lease *leases;
};

/* Null if the object no longer exists. */
void *abies_bind_locate(const abies_bind_object *object);
/* An instance for the object that `model` describes. It is `shell` if that is not null. */
abies_value abies_bind_wrap(abies_bind_object model, abies_value shell);
/* The instance that was given, to a call in progress, for this object; or null. */
abies_value abies_bind_find_instance(const void *address, const abies_type_info *type);
/* Keeps `value` alive as long as `owner`, or for ever if that is null. */
abies_bind_lease *abies_bind_keep(abies_value owner, abies_value value,
                                  const abies_bind_data *source, abies_bind_slot *slot);
/* Ends the owner's older leases for `source`, other than that of `except`. */
void abies_bind_forget(abies_value owner, const abies_bind_data *source, abies_value except);
/* Has `heir` keep all that `object` keeps, since Fortran may have copied its pointers. */
void abies_bind_inherit(abies_value heir, const abies_bind_object *object);
/* A whole for objects that exist only until it is ended. */
abies_bind_object *abies_bind_new_loan(void);
void abies_bind_end_loan(abies_bind_object *loan);

#endif
