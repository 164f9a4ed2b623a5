/* A call from the host: choosing the procedure, preparing its arguments and collecting results. */
#include "abies_bind_engine.h"
#include "memory/derived.h"
#include "memory/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The room for an INTENT(OUT) string of assumed length, unless the caller gives one. */
enum { USUAL_LENGTH = 1024 };

/* ---- Matching ---- */

bool abies_bind_is_named(const char *name, const char *given) {
  const size_t length = strlen(name);
  return strncmp(name, given, length) == 0 &&
         (given[length] == '\0' || strcmp(given + length, "_") == 0);
}

static abies_bind_operand *find_named(abies_bind_frame *frame, const char *name) {
  abies_bind_operand *found = NULL;
  for (int k = 0; k < frame->count; ++k) {
    const abies_bind_data *data = frame->operands[k].data;
    if (!abies_bind_has(data, ABIES_BIND_RESULT) && abies_bind_is_named(data->name, name) &&
        (!found || strcmp(data->name, name) == 0))
      found = &frame->operands[k];
  }
  return found;
}

/* By position go the required arguments, with either all of the extents among them or none. */
static int assign_actuals(abies_bind_frame *frame, const abies_bind_actuals *actuals) {
  const size_t positional = actuals->count - actuals->named;
  size_t required = 0, extents = 0, used = 0;
  for (int k = 0; k < frame->count; ++k) {
    required += abies_bind_has(frame->operands[k].data, ABIES_BIND_REQUIRED);
    extents += abies_bind_has(frame->operands[k].data, ABIES_BIND_EXTENT);
  }
  if (positional > required && positional != required + extents) {
    if (extents == 0)
      return abies_bind_reject(ABIES_TYPE_ERROR, NULL, "takes %zu by position, not %zu arguments",
                               required, positional);
    return abies_bind_reject(ABIES_TYPE_ERROR, NULL,
                             "takes %zu by position, or %zu with the extents, not %zu arguments",
                             required, required + extents, positional);
  }
  const uint32_t taken = ABIES_BIND_REQUIRED | (positional > required ? ABIES_BIND_EXTENT : 0);
  for (int k = 0; used < positional; ++k)
    if (abies_bind_has(frame->operands[k].data, taken))
      frame->operands[k].value = actuals->values[used++];
  for (size_t k = 0; k < actuals->named; ++k) {
    abies_bind_operand *operand = find_named(frame, actuals->names[k]);
    if (!operand)
      return abies_bind_reject(ABIES_TYPE_ERROR, NULL, "has no argument '%s'", actuals->names[k]);
    if (operand->value)
      return abies_bind_reject(ABIES_TYPE_ERROR, operand->data, "is given twice");
    operand->value = actuals->values[used++];
  }
  return 0;
}

/* Returns how well the arguments fit, with zero the best, or -1. */
static int match(abies_bind_frame *frame, const abies_bind_actuals *actuals) {
  int total = assign_actuals(frame, actuals);
  for (int k = 0; k < frame->count && total >= 0; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    if (operand->value) {
      const int cost = abies_bind_measure(operand);
      total = cost < 0 ? cost : total + cost;
    } else if (abies_bind_has(operand->data, ABIES_BIND_REQUIRED)) {
      total = abies_bind_reject(ABIES_TYPE_ERROR, operand->data, "is missing");
    }
  }
  return total;
}

static abies_bind_frame *open_call(int index) {
  const abies_bind_procedure *procedure = &abies_bound_library.procedures[index];
  abies_bind_frame *frame = abies_bind_open_frame(procedure->data, procedure->count);
  frame->procedure = procedure;
  return frame;
}

static void add_line(char *text, const char *name, const char *reason) {
  const size_t used = strlen(text);
  snprintf(text + used, ABIES_BIND_MESSAGE_BYTES - used, "\n  %s%s%s", name, reason[0] ? ": " : "",
           reason);
}

/* The procedure of a generic name that fits best, or -1. */
static int choose(const abies_bind_function *function, const abies_bind_actuals *actuals) {
  char misfits[ABIES_BIND_MESSAGE_BYTES] = "", rivals[ABIES_BIND_MESSAGE_BYTES] = "";
  int best = -1, lowest = 0, ties = 0;
  for (int k = 0; k < function->count; ++k) {
    abies_bind_frame *frame = open_call(function->procedures[k]);
    const char *name = frame->procedure->name;
    const int cost = match(frame, actuals);
    abies_bind_close_frame(frame);
    if (cost < 0) {
      add_line(misfits, name, abies_bind_reason());
      continue;
    }
    if (best < 0 || cost < lowest) {
      best = function->procedures[k];
      lowest = cost;
      ties = 0;
      rivals[0] = '\0';
    }
    if (cost == lowest) {
      ++ties;
      add_line(rivals, name, "");
    }
  }
  if (ties > 1) {
    abies_bind_reject(ABIES_TYPE_ERROR, NULL,
                      "several procedures take these arguments; call one by its own name, or give "
                      "an output a value of the type that you want:%s",
                      rivals);
    abies_bind_fail();
  }
  if (best < 0)
    abies_bind_reject(ABIES_TYPE_ERROR, NULL, "no procedure takes these arguments:%s", misfits);
  return best;
}

/* ---- Preparing ---- */

static bool is_given(const abies_bind_operand *operand) {
  return operand->value && operand->view.kind != ABIES_VALUE_NONE;
}

static bool is_plain_number(const abies_bind_data *data) {
  return data->rank == 0 && abies_bind_is_number(data) &&
         !abies_bind_has(data, ABIES_BIND_PROCEDURE | ABIES_BIND_DESCRIBED);
}

static void infer_extents(abies_bind_frame *frame, abies_bind_operand *array) {
  for (int k = 0; k < array->data->rank && !array->view.is_flat; ++k) {
    int index;
    int64_t offset;
    if (!abies_bind_is_simple(abies_bind_formula(array->data, k), &index, &offset))
      continue;
    abies_bind_operand *extent = &frame->operands[index];
    if (extent->value || extent->is_inferred || !abies_bind_has(extent->data, ABIES_BIND_EXTENT))
      continue;
    const int64_t value = array->storage.dim[k].extent - offset;
    abies_bind_describe(extent, NULL, 0);
    if (!abies_integer_fits(value, extent->storage.elem_len)) {
      abies_bind_reject(ABIES_VALUE_ERROR, array->data, "is too large for '%s'",
                        extent->data->name);
      abies_bind_fail();
    }
    extent->storage.base = &extent->cell;
    abies_store_integer(&extent->cell, extent->storage.elem_len, value);
    extent->is_inferred = true;
  }
}

/* An array may be longer than a size that the caller chose, as a workspace often is. */
static bool may_be_longer(const int32_t *formula, const abies_bind_frame *frame) {
  int index;
  int64_t offset;
  if (abies_bind_is_simple(formula, &index, &offset))
    return !frame->operands[index].is_inferred;
  return abies_bind_reads_argument(formula);
}

static void check_extents(abies_bind_frame *frame, abies_bind_operand *array) {
  const abies_bind_data *data = array->data;
  const bool is_flat = array->view.is_flat;
  double total = 1;
  bool is_exact = true;
  for (int k = 0; k < data->rank; ++k) {
    const int32_t *formula = abies_bind_formula(data, k);
    const bool is_last = k + 1 == data->rank;
    is_exact = formula && !(is_last && may_be_longer(formula, frame));
    const int64_t has = array->storage.dim[k].extent;
    const int64_t needs = formula ? abies_bind_evaluate(formula, frame) : is_flat ? has > 0 : has;
    total *= (double)needs;
    if (!is_flat && (is_exact ? has != needs : has < needs)) {
      abies_bind_reject_extent(data, k, needs, has);
      abies_bind_fail();
    }
  }
  const double count = (double)array->storage.dim[0].extent;
  if (is_flat && (is_exact ? count != total : count < total)) {
    abies_bind_reject_extent(data, -1, total < 0x1p62 ? (int64_t)total : INT64_MAX, (int64_t)count);
    abies_bind_fail();
  }
}

static void pass_given(abies_bind_frame *frame, abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  if (data->formulas && data->rank > 0)
    check_extents(frame, operand);
  const int32_t *length = abies_bind_formula(data, data->rank);
  if (length)
    abies_bind_set_length(abies_bind_descriptor(operand), abies_bind_evaluate(length, frame));
  /* Fortran may free what a pointer points to, now or later, and then the instance must not. */
  if (abies_bind_is_object(data) && data->rank == 0 && abies_bind_has(data, ABIES_BIND_POINTER))
    operand->view.object->is_owner = false;
  abies_bind_place(operand);
  if (abies_bind_has(data, ABIES_BIND_KEPT) && (operand->is_allocated || operand->temporary)) {
    abies_bind_reject(ABIES_VALUE_ERROR, data,
                      "is a TARGET that Fortran goes on pointing to, and this value can only be "
                      "copied");
    abies_bind_fail();
  }
}

/* Makes the storage for a result or an INTENT(OUT) argument. */
static void provide(abies_bind_frame *frame, abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  abies_descriptor *d = abies_bind_descriptor(operand);
  const bool is_deferred = abies_bind_has(data, ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER);
  abies_bind_describe_declared(operand, frame, is_deferred ? 0 : USUAL_LENGTH);
  operand->value = NULL;
  if (is_deferred) {
    operand->is_allocated = abies_bind_has(data, ABIES_BIND_ALLOCATABLE);
  } else if (data->rank == 0 && abies_bind_is_number(data)) {
    operand->cell.number = (abies_complex8){0, 0};
    d->base = &operand->cell;
  } else if (abies_bind_is_number(data)) {
    int64_t extents[ABIES_MAX_RANK];
    abies_get_extents(extents, d);
    operand->value = operand->owned =
        abies_host_array(abies_bind_host_type(data), data->rank, extents);
    abies_bind_check(operand->value);
    if (abies_bind_measure(operand) < 0)
      abies_bind_fail();
    abies_bind_place(operand);
  } else {
    abies_allocate_or_crash(d, NULL, 0);
    memset(d->base, abies_bind_is_object(data) ? 0 : ' ',
           (size_t)(abies_element_count(d) * d->elem_len));
    operand->is_allocated = true;
    if (abies_bind_is_object(data))
      abies_initialize(d);
  }
}

/* Returns whether the argument is present. */
static bool prepare_operand(abies_bind_frame *frame, abies_bind_operand *operand) {
  const abies_bind_data *data = operand->data;
  const bool is_deferred = abies_bind_has(data, ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER);
  const bool is_read = abies_bind_has(data, ABIES_BIND_READ);
  if (operand->is_inferred || (is_given(operand) && is_plain_number(data)))
    return true;
  /* A value for an allocatable output serves only to choose among generic procedures. */
  if (is_given(operand) && (is_read || !is_deferred)) {
    pass_given(frame, operand);
    return true;
  }
  const bool is_declined = is_read || (operand->value && !is_given(operand));
  if (abies_bind_has(data, ABIES_BIND_OPTIONAL) && is_declined)
    return false;
  provide(frame, operand);
  return true;
}

static void prepare(abies_bind_frame *frame) {
  abies_bind_operand *const operands = frame->operands;
  /* Numbers come first, since the shapes of the others depend on them. */
  for (int k = 0; k < frame->count; ++k) {
    if (is_given(&operands[k]) && is_plain_number(operands[k].data))
      abies_bind_place(&operands[k]);
    else if (is_given(&operands[k]) && operands[k].data->formulas)
      infer_extents(frame, &operands[k]);
  }
  for (int k = 0; k < frame->count; ++k) {
    if (abies_bind_has(operands[k].data, ABIES_BIND_EXTENT) && !operands[k].value &&
        !operands[k].is_inferred) {
      abies_bind_reject(ABIES_TYPE_ERROR, operands[k].data,
                        "is missing, and the array that could give it has no shape");
      abies_bind_fail();
    }
  }
  for (int k = 0; k < frame->count; ++k) {
    abies_bind_operand *operand = &operands[k];
    const abies_bind_data *data = operand->data;
    if (abies_bind_has(data, ABIES_BIND_PROCEDURE) || !prepare_operand(frame, operand))
      continue;
    abies_descriptor *d = abies_bind_descriptor(operand);
    frame->arguments[k].address = abies_bind_has(data, ABIES_BIND_DESCRIBED) ? d : d->base;
    frame->arguments[k].length = (size_t)d->elem_len;
  }
  for (int k = 0; k < frame->count; ++k)
    if (abies_bind_has(operands[k].data, ABIES_BIND_PROCEDURE) && is_given(&operands[k]))
      frame->arguments[k].procedure = abies_bind_stand_in(&operands[k]);
}

/* ---- Collecting ---- */

static abies_value collect_object(abies_bind_operand *operand, abies_value shell) {
  abies_descriptor *d = abies_bind_descriptor(operand);
  const bool is_pointer = abies_bind_has(operand->data, ABIES_BIND_POINTER);
  const abies_bind_object model = {
      .type = abies_type_info_of(d), .address = d->base, .is_owner = !is_pointer};
  if (d->rank > 0)
    return abies_bind_load(operand->data, d, &model);
  if (is_pointer && !d->base && is_given(operand))
    operand->view.object->address = NULL;
  if (!d->base)
    return abies_host_none();
  const abies_value known = is_pointer ? abies_bind_find_instance(d->base, model.type) : NULL;
  if (known && !shell)
    return abies_host_retain(known);
  if (is_pointer)
    return abies_bind_wrap(model, shell);
  abies_bind_object moved = model;
  moved.address = abies_new_object(model.type);
  memcpy(moved.address, d->base, (size_t)d->elem_len);
  memset(d->base, 0, (size_t)d->elem_len);
  return abies_bind_wrap(moved, shell);
}

static abies_value collect(abies_bind_operand *operand, abies_value shell) {
  const abies_bind_data *data = operand->data;
  const bool is_deferred = abies_bind_has(data, ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER);
  if (!is_deferred && operand->value && (data->rank > 0 || abies_bind_is_object(data)))
    return abies_host_retain(operand->value);
  if (abies_bind_is_object(data))
    return collect_object(operand, shell);
  const abies_descriptor *d = abies_bind_descriptor(operand);
  if (data->rank == 0 && d->base)
    return abies_bind_load_scalar(data, d->base, d->elem_len);
  const abies_value value = abies_bind_load(data, d, NULL);
  if (!abies_bind_has(data, ABIES_BIND_POINTER) || !d->base)
    return value;
  const abies_value frozen = abies_host_freeze(value, data->type);
  abies_host_release(value);
  return frozen;
}

/* The instance of a scalar object that the call has made or may have changed, or null. */
static abies_value get_changed_object(const abies_bind_frame *frame, int index) {
  const abies_bind_operand *operand = &frame->operands[index];
  const abies_bind_data *data = operand->data;
  if (!abies_bind_is_object(data) || data->rank > 0 || !abies_bind_has(data, ABIES_BIND_WRITTEN) ||
      !frame->arguments[index].address)
    return NULL;
  if (abies_bind_has(data, ABIES_BIND_RETURNED))
    return operand->storage.base ? operand->owned : NULL;
  return operand->value;
}

/* Keeps alive what Fortran may now refer to from `owner`. */
static void pass_on(abies_bind_frame *frame, abies_value owner, bool is_pointer) {
  for (int k = 0; k < frame->count; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    const abies_bind_data *data = operand->data;
    if (!is_given(operand) || operand->value == owner)
      continue;
    const bool is_instance = operand->view.kind == ABIES_VALUE_OBJECT;
    if (abies_bind_has(data, ABIES_BIND_KEPT))
      abies_bind_keep_argument(operand, owner);
    else if (is_instance && is_pointer && operand->view.object->is_owner)
      abies_bind_keep(owner, operand->value, data, NULL);
    if (is_instance && owner)
      abies_bind_inherit(owner, operand->view.object);
  }
}

static void keep_arguments(abies_bind_frame *frame) {
  bool has_owner = false;
  for (int k = 0; k < frame->count; ++k) {
    const abies_value owner = get_changed_object(frame, k);
    if (owner)
      pass_on(frame, owner, abies_bind_has(frame->operands[k].data, ABIES_BIND_POINTER));
    has_owner |= owner != NULL;
  }
  if (!has_owner)
    pass_on(frame, NULL, false);
}

static abies_value finish(abies_bind_frame *frame, abies_value shell) {
  size_t count = 0;
  bool may_keep = false;
  for (int k = 0; k < frame->count; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    const abies_bind_data *data = operand->data;
    const bool is_present = frame->arguments[k].address != NULL;
    may_keep |= abies_bind_has(data, ABIES_BIND_KEPT) || abies_bind_is_object(data);
    if (is_present && operand->value && abies_bind_is_in_place(data))
      abies_bind_write_back(operand);
    if (!abies_bind_has(data, ABIES_BIND_RETURNED))
      continue;
    const abies_value value =
        is_present ? collect(operand, count == 0 ? shell : NULL) : abies_host_none();
    abies_bind_check(value);
    if (operand->owned)
      abies_host_release(operand->owned);
    frame->names[count] = data->name;
    frame->values[count++] = operand->owned = value;
  }
  if (may_keep)
    keep_arguments(frame);
  if (count < 2)
    return count == 1 ? abies_host_retain(frame->values[0]) : abies_host_none();
  const int index = (int)(frame->procedure - abies_bound_library.procedures);
  return abies_host_results(index, frame->names, frame->values, count);
}

static abies_procedure find_address(const abies_bind_frame *frame) {
  const abies_bind_procedure *procedure = frame->procedure;
  if (procedure->address)
    return procedure->address;
  const int passed = abies_bind_has(procedure->data, ABIES_BIND_RESULT) ? 1 : 0;
  return abies_bound_procedure(frame->operands[passed].view.object->type, procedure->slot);
}

abies_value abies_bind_apply(const abies_bind_function *function, const abies_bind_actuals *actuals,
                             abies_value shell) {
  if (function->count == 0 && !shell) {
    abies_bind_reject(ABIES_TYPE_ERROR, NULL, "is not available on this target");
    abies_bind_fail();
  }
  const int index =
      function->count == 1 && !shell ? function->procedures[0] : choose(function, actuals);
  if (index < 0 && shell)
    return NULL;
  if (index < 0)
    abies_bind_fail();
  abies_bind_frame *frame = open_call(index);
  if (match(frame, actuals) < 0)
    abies_bind_fail();
  frame->outer = abies_bind_current;
  abies_bind_current = frame;
  prepare(frame);
  frame->procedure->invoke(find_address(frame), frame->arguments);
  const abies_value result = finish(frame, shell);
  abies_bind_check(result);
  abies_bind_current = frame->outer;
  abies_bind_close_frame(frame);
  return result;
}

typedef struct request {
  const abies_bind_function *function;
  const abies_bind_actuals *actuals;
  abies_value result;
} request;

static void serve(void *data) {
  request *r = data;
  r->result = abies_bind_apply(r->function, r->actuals, NULL);
}

abies_value abies_bind_call(int function, const abies_bind_actuals *actuals) {
  request r = {&abies_bound_library.functions[function], actuals, NULL};
  return abies_bind_enter(r.function->name, serve, &r) ? r.result : NULL;
}
