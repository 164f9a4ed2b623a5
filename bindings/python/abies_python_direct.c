/* The short way for a call that converts nothing: numbers, and NumPy arrays that Fortran can use as
   they lie. It reports no mistakes. A call that it does not take goes to the engine, which does. */
#include "abies_python.h"

#include "abies_bind_engine.h"

enum { MOST_DATA = 16, HIGHEST_RANK = 3 };

typedef struct operand {
  PyObject *value; /* the caller's, or an array that was made for an output */
  bool is_known;   /* whether `number` is set */
  union {
    int32_t integer4;
    int64_t integer8;
    float real4;
    double real8;
  } number;
  abies_array3 descriptor;
} operand;

typedef struct direct_call {
  const abies_bind_procedure *procedure;
  bool makes_arrays;
  operand operands[MOST_DATA];
  abies_bind_argument arguments[MOST_DATA];
} direct_call;

/* ---- Which procedures ---- */

static bool is_constant(const int32_t *formula) {
  return formula[0] == ABIES_BIND_NUMBER && formula[2] == ABIES_BIND_END;
}

static bool is_direct_array(const abies_bind_data *data) {
  for (int k = 0; k < data->rank; ++k) {
    const int32_t *formula = abies_bind_formula(data, k);
    int argument;
    int64_t offset;
    if (formula && !is_constant(formula) && !abies_bind_is_simple(formula, &argument, &offset))
      return false;
  }
  return data->rank <= HIGHEST_RANK && abies_bind_is_number(data) &&
         !abies_bind_is_logical(data->type);
}

static bool is_direct_scalar(const abies_bind_data *data) {
  return !abies_bind_has(data, ABIES_BIND_DESCRIBED) &&
         (data->type == ABIES_INTEGER4 || data->type == ABIES_INTEGER8 ||
          data->type == ABIES_REAL4 || data->type == ABIES_REAL8);
}

static const abies_bind_procedure *get_procedure(int function) {
  return &abies_bound_library.procedures[abies_bound_library.functions[function].procedures[0]];
}

bool abies_python_is_direct(int function) {
  if (abies_bound_library.functions[function].count != 1)
    return false;
  const uint32_t needs_engine = ABIES_BIND_OPTIONAL | ABIES_BIND_OMITTED | ABIES_BIND_KEPT |
                                ABIES_BIND_ALLOCATABLE | ABIES_BIND_POINTER | ABIES_BIND_PROCEDURE;
  const abies_bind_procedure *procedure = get_procedure(function);
  for (int k = 0; k < procedure->count; ++k) {
    const abies_bind_data *data = &procedure->data[k];
    if (abies_bind_has(data, needs_engine) ||
        !(data->rank > 0 ? is_direct_array(data) : is_direct_scalar(data)))
      return false;
  }
  return procedure->address && procedure->count <= MOST_DATA;
}

/* ---- Arguments ---- */

static bool set_integer(operand *to, int type, int64_t value) {
  to->is_known = true;
  if (type == ABIES_INTEGER8) {
    to->number.integer8 = value;
    return true;
  }
  to->number.integer4 = (int32_t)value;
  return to->number.integer4 == value;
}

static bool take_number(operand *to, int type) {
  double real;
  if (PyLong_CheckExact(to->value)) {
    int overflows;
    const int64_t integer = PyLong_AsLongLongAndOverflow(to->value, &overflows);
    if (overflows)
      return false;
    if (type == ABIES_INTEGER4 || type == ABIES_INTEGER8)
      return set_integer(to, type, integer);
    real = (double)integer;
  } else if (PyFloat_CheckExact(to->value)) {
    real = PyFloat_AsDouble(to->value);
  } else {
    return false;
  }
  if (type == ABIES_REAL4)
    to->number.real4 = (float)real;
  else
    to->number.real8 = real;
  return type == ABIES_REAL4 || type == ABIES_REAL8;
}

/* The extent that a formula gives. If its argument is not known yet, that is set to give `extent`.
   Negative if there is no such extent. */
static int64_t resolve(direct_call *call, const int32_t *formula, int64_t extent) {
  int index;
  int64_t offset;
  if (!abies_bind_is_simple(formula, &index, &offset))
    return formula[1];
  operand *argument = &call->operands[index];
  const int type = call->procedure->data[index].type;
  if (!argument->is_known)
    return extent >= 0 && set_integer(argument, type, extent - offset) ? extent : -1;
  const int64_t value =
      type == ABIES_INTEGER8 ? argument->number.integer8 : argument->number.integer4;
  return value >= INT32_MIN && value <= INT32_MAX ? value + offset : -1;
}

static bool take_array(direct_call *call, int index) {
  const abies_bind_data *data = &call->procedure->data[index];
  operand *to = &call->operands[index];
  abies_python_array array;
  if (!abies_python_read_array(to->value, &array) || array.type != data->type ||
      array.rank != data->rank || (array.is_read_only && abies_bind_is_in_place(data)))
    return false;
  const bool is_described = abies_bind_has(data, ABIES_BIND_DESCRIBED);
  const bool takes_strides = is_described && !abies_bind_has(data, ABIES_BIND_CONTIGUOUS);
  abies_descriptor *d = (abies_descriptor *)(void *)&to->descriptor;
  abies_establish(d, data->type, array.item_bytes, array.elements, 0, NULL, ABIES_OTHER);
  d->rank = data->rank;
  int64_t dense = array.item_bytes;
  for (int k = 0; k < array.rank; dense *= array.extents[k++]) {
    const int64_t extent = array.extents[k], stride = extent > 1 ? array.strides[k] : dense;
    const int32_t *formula = abies_bind_formula(data, k);
    if ((formula && resolve(call, formula, extent) != extent) ||
        (stride != dense && (!takes_strides || stride % array.item_bytes != 0)))
      return false;
    d->dim[k] = (abies_dim){1, extent, stride};
  }
  call->arguments[index].address = is_described ? (void *)d : array.elements;
  return array.is_aligned;
}

static bool make_array(direct_call *call, int index) {
  const abies_bind_data *data = &call->procedure->data[index];
  int64_t extents[HIGHEST_RANK];
  for (int k = 0; k < data->rank; ++k) {
    extents[k] = resolve(call, abies_bind_formula(data, k), -1);
    if (extents[k] < 0)
      return false;
  }
  call->operands[index].value = (PyObject *)abies_host_array(data->type, data->rank, extents);
  if (!call->operands[index].value)
    PyErr_Clear();
  return call->operands[index].value && take_array(call, index);
}

static bool is_output_array(const abies_bind_data *data) {
  return data->rank > 0 && !abies_bind_has(data, ABIES_BIND_REQUIRED);
}

/* Numbers come first, since the shapes of arrays depend on them. */
static bool take_inputs(direct_call *call, PyObject *const *values, Py_ssize_t count) {
  const abies_bind_data *data = call->procedure->data;
  const int total = call->procedure->count;
  Py_ssize_t used = 0;
  call->makes_arrays = false;
  for (int k = 0; k < total; ++k) {
    operand *to = &call->operands[k];
    to->value = NULL;
    to->is_known = false;
    to->number.integer8 = 0;
    call->arguments[k].address = &to->number;
    if (!abies_bind_has(&data[k], ABIES_BIND_REQUIRED)) {
      call->makes_arrays |= data[k].rank > 0;
      continue;
    }
    if (used == count)
      return false;
    to->value = values[used++];
    if (data[k].rank == 0 && !take_number(to, data[k].type))
      return false;
  }
  for (int k = 0; k < total; ++k)
    if (data[k].rank > 0 && call->operands[k].value && !take_array(call, k))
      return false;
  return used == count;
}

/* ---- The call and its results ---- */

static void invoke(void *data) {
  const direct_call *call = data;
  call->procedure->invoke(call->procedure->address, call->arguments);
}

static PyObject *load(const abies_bind_data *data, const operand *from) {
  if (data->rank > 0)
    return Py_NewRef(from->value);
  if (data->type == ABIES_REAL8 || data->type == ABIES_REAL4)
    return PyFloat_FromDouble(data->type == ABIES_REAL8 ? from->number.real8 : from->number.real4);
  return PyLong_FromLongLong(data->type == ABIES_INTEGER8 ? from->number.integer8
                                                          : from->number.integer4);
}

static PyObject *collect(const direct_call *call) {
  const abies_bind_procedure *procedure = call->procedure;
  abies_value values[MOST_DATA];
  const char *names[MOST_DATA];
  size_t count = 0;
  bool is_whole = true;
  for (int k = 0; is_whole && k < procedure->count; ++k) {
    if (!abies_bind_has(&procedure->data[k], ABIES_BIND_RETURNED))
      continue;
    names[count] = procedure->data[k].name;
    values[count] = (abies_value)load(&procedure->data[k], &call->operands[k]);
    is_whole = values[count++] != NULL;
  }
  if (count < 2)
    return count == 1 ? (PyObject *)values[0] : Py_NewRef(Py_None);
  const int index = (int)(procedure - abies_bound_library.procedures);
  const abies_value results = is_whole ? abies_host_results(index, names, values, count) : NULL;
  while (count > 0)
    Py_XDECREF((PyObject *)values[--count]);
  return (PyObject *)results;
}

static PyObject *run(direct_call *call, int function) {
  const char *name = abies_bound_library.functions[function].name;
  return abies_bind_enter(name, invoke, call) ? collect(call) : NULL;
}

static bool run_with_new_arrays(direct_call *call, int function, PyObject **result) {
  const abies_bind_procedure *procedure = call->procedure;
  bool is_ready = true;
  for (int k = 0; is_ready && k < procedure->count; ++k)
    is_ready = !is_output_array(&procedure->data[k]) || make_array(call, k);
  if (is_ready)
    *result = run(call, function);
  for (int k = 0; k < procedure->count; ++k)
    if (is_output_array(&procedure->data[k]))
      Py_XDECREF(call->operands[k].value);
  return is_ready;
}

bool abies_python_call_directly(int function, PyObject *const *values, Py_ssize_t count,
                                PyObject **result) {
  direct_call call;
  call.procedure = get_procedure(function);
  if (!take_inputs(&call, values, count))
    return false;
  if (call.makes_arrays)
    return run_with_new_arrays(&call, function, result);
  *result = run(&call, function);
  return true;
}
