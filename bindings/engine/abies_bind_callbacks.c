/* A call from Fortran to one of the host's functions. Arrays go as copies, and come back if they
   may have changed, so the function can keep what it is given. */
#include "abies_bind_engine.h"

#include <stddef.h>

static const abies_bind_callback *get_callback(const abies_bind_data *data) {
  return &abies_bound_library.callbacks[data->index];
}

/* ---- Finding the function ---- */

static abies_bind_slot *find_slot(abies_bind_slot *slots, abies_value function) {
  for (int k = 0; k < ABIES_BIND_POOL_SIZE; ++k)
    if (slots[k].users > 0 && slots[k].function == function)
      return &slots[k];
  /* The slots take turns, so that a stale pointer most likely meets an empty one. */
  static int turn;
  for (int k = 0; k < ABIES_BIND_POOL_SIZE; ++k) {
    turn = (turn + 1) % ABIES_BIND_POOL_SIZE;
    if (slots[turn].users == 0)
      return &slots[turn];
  }
  return NULL;
}

abies_procedure abies_bind_stand_in(abies_bind_operand *operand) {
  const abies_bind_callback *callback = get_callback(operand->data);
  if (!callback->slots)
    return callback->stand_ins[0];
  const abies_value function = abies_host_keep(NULL, operand->value);
  abies_bind_check(function);
  abies_bind_slot *slot = find_slot(callback->slots, function);
  if (!slot) {
    abies_host_collect();
    slot = find_slot(callback->slots, function);
  }
  if (!slot) {
    abies_host_drop(NULL, function);
    abies_bind_reject(ABIES_VALUE_ERROR, operand->data,
                      "is one too many: Fortran can keep %d such functions, so close the objects "
                      "that you no longer need",
                      ABIES_BIND_POOL_SIZE);
    abies_bind_fail();
  }
  /* The call itself uses the slot until it knows who keeps the function. */
  slot->function = function;
  ++slot->users;
  operand->slot = slot;
  return callback->stand_ins[slot - callback->slots];
}

void abies_bind_keep_argument(abies_bind_operand *operand, abies_value owner) {
  const abies_bind_data *data = operand->data;
  if (abies_bind_has(data, ABIES_BIND_GLOBAL))
    owner = NULL;
  const abies_bind_lease *lease = abies_bind_keep(owner, operand->value, data, operand->slot);
  if (abies_bind_has(data, ABIES_BIND_REPLACES))
    abies_bind_forget(owner, data, lease->kept);
}

static abies_value find_function(const abies_bind_callback *callback, int stand_in) {
  if (callback->slots)
    return callback->slots[stand_in].users > 0 ? callback->slots[stand_in].function : NULL;
  for (const abies_bind_frame *call = abies_bind_current; call; call = call->outer) {
    for (int k = 0; k < call->count; ++k) {
      const abies_bind_operand *operand = &call->operands[k];
      if (abies_bind_has(operand->data, ABIES_BIND_PROCEDURE) &&
          get_callback(operand->data) == callback)
        return operand->value;
    }
  }
  return NULL;
}

/* ---- Passing the arguments ---- */

static bool is_present(const abies_bind_frame *frame, int index) {
  return frame->arguments[index].address != NULL;
}

/* Those with formulas come last, since they depend on the others. */
static void describe_arguments(abies_bind_frame *frame, bool has_formulas) {
  for (int k = 0; k < frame->count; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    const abies_bind_argument *argument = &frame->arguments[k];
    if (!is_present(frame, k) || (operand->data->formulas != NULL) != has_formulas)
      continue;
    if (abies_bind_has(operand->data, ABIES_BIND_DESCRIBED)) {
      abies_copy_descriptor(abies_bind_descriptor(operand), argument->address);
    } else {
      abies_bind_describe_declared(operand, frame, (int64_t)argument->length);
      operand->storage.base = argument->address;
    }
  }
}

/* Its objects are views of one object, which is closed when the callback returns. */
static abies_value lend_objects(abies_bind_operand *operand) {
  const abies_descriptor *d = abies_bind_descriptor(operand);
  const abies_value known =
      d->rank == 0 && d->base ? abies_bind_find_instance(d->base, abies_type_info_of(d)) : NULL;
  if (known)
    return abies_host_retain(known);
  operand->loan = abies_bind_new_loan();
  const abies_bind_object model = {.whole = operand->loan};
  return abies_bind_load(operand->data, d, &model);
}

static abies_value load_argument(abies_bind_frame *frame, int index) {
  abies_bind_operand *operand = &frame->operands[index];
  const abies_bind_data *data = operand->data;
  const abies_descriptor *d = abies_bind_descriptor(operand);
  if (!is_present(frame, index) || !d->base)
    return abies_host_none();
  if (abies_bind_is_object(data))
    return lend_objects(operand);
  if (data->rank == 0)
    return abies_bind_load_scalar(data, d->base, d->elem_len);
  return abies_bind_load(data, d, NULL);
}

/* ---- Taking the results ---- */

static void store(abies_bind_operand *to, abies_value value) {
  /* As a plain input, since the value itself is not changed. */
  abies_bind_data data = *to->data;
  data.flags &= ABIES_BIND_CLASS;
  abies_bind_frame *frame = abies_bind_open_frame(&data, 1);
  frame->operands[0].value = value;
  if (abies_bind_measure(frame->operands) < 0)
    abies_bind_fail();
  abies_bind_store(frame->operands, abies_bind_descriptor(to));
  abies_bind_close_frame(frame);
}

static bool is_output(const abies_bind_data *data) {
  return abies_bind_has(data, ABIES_BIND_WRITTEN) && !abies_bind_has(data, ABIES_BIND_READ);
}

static void store_fields(abies_bind_frame *frame, abies_value fields, int64_t count) {
  for (int k = 0; k < frame->count; ++k) {
    const abies_bind_data *data = frame->operands[k].data;
    const abies_value value =
        abies_bind_has(data, ABIES_BIND_WRITTEN) ? abies_host_get_field(fields, data->name) : NULL;
    if (value) {
      abies_bind_hold(value);
      if (is_present(frame, k))
        store(&frame->operands[k], value);
      abies_bind_release(value);
      --count;
    } else if (abies_bind_has(data, ABIES_BIND_RESULT)) {
      abies_bind_reject(ABIES_TYPE_ERROR, data, "is missing from what the callback returned");
      abies_bind_fail();
    }
  }
  if (count > 0) {
    abies_bind_reject(ABIES_TYPE_ERROR, NULL,
                      "the callback '%s' returned a name that is not one of its outputs",
                      frame->procedure->name);
    abies_bind_fail();
  }
}

/* A lone value is the function's result, or the one INTENT(OUT) argument of a subroutine. */
static void store_answer(abies_bind_frame *frame, abies_value answer) {
  const bool is_function =
      frame->count > 0 && abies_bind_has(frame->operands->data, ABIES_BIND_RESULT);
  abies_bind_view view;
  abies_bind_glance(answer, ABIES_TYPE_OTHER, &view);
  if (view.kind == ABIES_VALUE_FIELDS) {
    store_fields(frame, answer, view.integer);
    return;
  }
  if (is_function) {
    store(frame->operands, answer);
    return;
  }
  if (view.kind == ABIES_VALUE_NONE)
    return;
  int outputs = 0, last = 0;
  for (int k = 0; k < frame->count; ++k) {
    if (is_output(frame->operands[k].data) && is_present(frame, k)) {
      ++outputs;
      last = k;
    }
  }
  if (outputs != 1) {
    abies_bind_reject(ABIES_TYPE_ERROR, NULL,
                      "the callback '%s' must return nothing, or its outputs by name",
                      frame->procedure->name);
    abies_bind_fail();
  }
  store(&frame->operands[last], answer);
}

/* ---- Calling ---- */

static abies_bind_frame *open_callback(const abies_bind_procedure *interface,
                                       const abies_bind_argument *arguments) {
  abies_bind_frame *frame = abies_bind_open_frame(interface->data, interface->count);
  frame->procedure = interface;
  for (int k = 0; k < frame->count; ++k)
    frame->arguments[k] = arguments[k];
  describe_arguments(frame, false);
  describe_arguments(frame, true);
  return frame;
}

static abies_value call_with_frame(abies_value function, abies_bind_frame *frame) {
  size_t count = 0;
  for (int k = 0; k < frame->count; ++k) {
    if (!abies_bind_has(frame->operands[k].data, ABIES_BIND_REQUIRED))
      continue;
    frame->values[count] = frame->operands[k].owned = load_argument(frame, k);
    abies_bind_check(frame->values[count++]);
  }
  return abies_host_call(function, frame->values, count);
}

enum { FEW_REALS = 4 };

/* Whether it is a function of a few doubles, such as an integrand. That needs no frame. */
static bool is_real_function(const abies_bind_procedure *interface) {
  const uint32_t unusual = ABIES_BIND_OPTIONAL | ABIES_BIND_DESCRIBED;
  for (int k = 0; k < interface->count; ++k) {
    const abies_bind_data *data = &interface->data[k];
    if (data->type != ABIES_REAL8 || data->rank > 0 || abies_bind_has(data, unusual) ||
        !abies_bind_has(data, k == 0 ? ABIES_BIND_RESULT : ABIES_BIND_REQUIRED))
      return false;
  }
  return interface->count > 0 && interface->count <= 1 + FEW_REALS;
}

static abies_value call_with_reals(abies_value function, const abies_bind_argument *arguments,
                                   size_t count) {
  abies_value values[FEW_REALS];
  size_t made = 0;
  while (made < count && (values[made] = abies_host_real(*(double *)arguments[made].address)))
    ++made;
  const abies_value answer = made == count ? abies_host_call(function, values, count) : NULL;
  while (made > 0)
    abies_host_release(values[--made]);
  return answer;
}

static bool read_real(abies_value answer, double *real) {
  abies_bind_view view;
  abies_bind_glance(answer, ABIES_REAL8, &view);
  if (view.kind == ABIES_VALUE_REAL)
    *real = view.re;
  return view.kind == ABIES_VALUE_REAL;
}

void abies_bind_call_back(int index, int stand_in, const abies_bind_argument *arguments) {
  const abies_bind_callback *callback = &abies_bound_library.callbacks[index];
  const abies_bind_procedure *interface = &callback->interface;
  if (!abies_host_is_calling_thread())
    abies_crash(NULL, 0, "the callback '%s' was called on another thread", interface->name);
  const abies_value function = find_function(callback, stand_in);
  if (!function)
    abies_crash(NULL, 0, "the callback '%s' no longer exists", interface->name);

  abies_value answer = NULL;
  if (is_real_function(interface)) {
    answer = abies_bind_hold(call_with_reals(function, arguments + 1, interface->count - 1u));
    if (read_real(answer, arguments[0].address)) {
      abies_bind_release(answer);
      return;
    }
  }
  abies_bind_frame *frame = open_callback(interface, arguments);
  if (!answer)
    answer = abies_bind_hold(call_with_frame(function, frame));
  for (int k = 0; k < frame->count; ++k) {
    abies_bind_operand *operand = &frame->operands[k];
    if (operand->owned && is_present(frame, k) && abies_bind_is_in_place(operand->data) &&
        !abies_bind_is_object(operand->data))
      store(operand, operand->owned);
  }
  store_answer(frame, answer);
  abies_bind_release(answer);
  abies_bind_close_frame(frame);
}
