/* The engine's view of Python's values. Arrays come in through the buffer protocol, or if they are
   NumPy's own through their fields, and NumPy is imported only to make one. */
#include "abies_python.h"

#include <string.h>

ABIES_STATIC_ASSERT(sizeof(Py_buffer) <= sizeof((abies_bind_view *)0)->host,
                    "a view has room for a buffer");

static PyObject *to_python(abies_value value) { return (PyObject *)value; }
static abies_value from_python(PyObject *object) { return (abies_value)object; }
static Py_buffer *get_buffer(abies_bind_view *view) { return (Py_buffer *)(void *)view->host; }

/* ---- NumPy ---- */

static struct element {
  int type;
  const char *name;
  Py_ssize_t size;
  PyObject *dtype;
} elements[] = {{ABIES_REAL8, "float64", 8, NULL},        {ABIES_INTEGER4, "int32", 4, NULL},
                {ABIES_REAL4, "float32", 4, NULL},        {ABIES_INTEGER8, "int64", 8, NULL},
                {ABIES_COMPLEX8, "complex128", 16, NULL}, {ABIES_COMPLEX4, "complex64", 8, NULL},
                {ABIES_LOGICAL1, "bool", 1, NULL},        {ABIES_INTEGER2, "int16", 2, NULL},
                {ABIES_INTEGER1, "int8", 1, NULL}};
enum { ELEMENT_COUNT = sizeof elements / sizeof *elements };

static struct {
  PyObject *ndarray, *zeros, *order;
  bool has_known_fields;
} numpy;

/* How an array starts, in the ABI of NumPy 1 and 2. To ask for its buffer takes longer than the
   whole of a small call. */
typedef struct numpy_array {
  PyObject ob_base;
  void *data;
  int rank;
  Py_ssize_t *extents, *strides;
  PyObject *base, *dtype;
  uint32_t flags;
} numpy_array;

enum { NUMPY_ALIGNED = 0x100, NUMPY_WRITEABLE = 0x400, NUMPY_WARNS_ON_WRITE_BIT = 31 };

static bool check_version(PyObject *module) {
  PyObject *version = PyObject_GetAttrString(module, "__version__");
  const char *text = version ? PyUnicode_AsUTF8AndSize(version, NULL) : NULL;
  numpy.has_known_fields = text && (strncmp(text, "1.", 2) == 0 || strncmp(text, "2.", 2) == 0);
  Py_XDECREF(version);
  return text != NULL;
}

static bool import_numpy(void) {
  if (numpy.ndarray)
    return true;
  PyObject *module = PyImport_ImportModule("numpy");
  bool succeeded = module != NULL;
  for (int k = 0; succeeded && k < ELEMENT_COUNT; ++k) {
    elements[k].dtype = PyObject_CallMethod(module, "dtype", "s", elements[k].name);
    succeeded = elements[k].dtype != NULL;
  }
  succeeded = succeeded && check_version(module) &&
              (numpy.zeros = PyObject_GetAttrString(module, "zeros")) &&
              (numpy.order = PyUnicode_InternFromString("F")) &&
              (numpy.ndarray = PyObject_GetAttrString(module, "ndarray"));
  Py_XDECREF(module);
  return succeeded;
}

static const struct element *find_element(int type) {
  const struct element *element = elements;
  while (element->type != type)
    ++element;
  return element;
}

static PyObject *make_shape(int rank, const int64_t *extents) {
  PyObject *shape = PyTuple_New(rank);
  for (int k = 0; shape && k < rank; ++k) {
    PyObject *extent = PyLong_FromLongLong(extents[k]);
    if (!extent || PyTuple_SetItem(shape, k, extent) < 0)
      Py_CLEAR(shape);
  }
  return shape;
}

abies_value abies_host_array(int type, int rank, const int64_t *extents) {
  if (!import_numpy())
    return NULL;
  PyObject *shape = rank == 1 ? PyLong_FromLongLong(extents[0]) : make_shape(rank, extents);
  if (!shape)
    return NULL;
  PyObject *array = PyObject_CallFunctionObjArgs(numpy.zeros, shape, find_element(type)->dtype,
                                                 rank == 1 ? NULL : numpy.order, NULL);
  Py_DECREF(shape);
  return from_python(array);
}

abies_value abies_host_freeze(abies_value array, int type) {
  (void)type;
  return from_python(PyObject_CallMethod(abies_python.support, "freeze", "(O)", array));
}

typedef struct memory {
  PyObject ob_base;
  void *start;
  Py_ssize_t bytes;
  PyObject *owner;
} memory;

static int lend_memory(PyObject *self, Py_buffer *buffer, int flags) {
  const memory *lent = (memory *)self;
  return PyBuffer_FillInfo(buffer, self, lent->start, lent->bytes, 0, flags);
}

static void delete_memory(PyObject *self) {
  PyTypeObject *type = Py_TYPE(self);
  Py_XDECREF(((memory *)self)->owner);
  PyObject_Free(self);
  Py_DECREF(type);
}

static PyType_Slot memory_slots[] = {
    {Py_bf_getbuffer, (void *)lend_memory}, {Py_tp_dealloc, (void *)delete_memory}, {0, NULL}};

PyType_Spec abies_python_memory_spec = {"abies.Memory", sizeof(memory), 0,
                                        Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
                                        memory_slots};

bool abies_host_share(void *start, int type, int rank, const int64_t *extents, abies_value owner,
                      abies_value *array) {
  memory *lent = import_numpy() ? (memory *)PyType_GenericAlloc(abies_python.memory_type, 0) : NULL;
  if (!lent)
    return false;
  lent->start = start;
  lent->bytes = find_element(type)->size;
  for (int k = 0; k < rank; ++k)
    lent->bytes *= (Py_ssize_t)extents[k];
  lent->owner = Py_XNewRef(to_python(owner));
  *array =
      from_python(PyObject_CallFunction(numpy.ndarray, "NONiOO", make_shape(rank, extents),
                                        find_element(type)->dtype, lent, 0, Py_None, numpy.order));
  return *array != NULL;
}

/* ---- Reading ---- */

static int read_format(const Py_buffer *buffer) {
  const char *format = buffer->format ? buffer->format : "B";
  format += format[0] && strchr("@=<", format[0]);
  if (strcmp(format, "Zf") == 0 || strcmp(format, "Zd") == 0)
    return format[1] == 'f' ? ABIES_COMPLEX4 : ABIES_COMPLEX8;
  if (!format[0] || format[1])
    return ABIES_TYPE_OTHER;
  if (strchr("bhilqn", format[0])) {
    const Py_ssize_t size = buffer->itemsize;
    return ABIES_INTEGER1 + (size > 1) + (size > 2) + (size > 4);
  }
  if (format[0] == 'f' || format[0] == 'd')
    return format[0] == 'f' ? ABIES_REAL4 : ABIES_REAL8;
  return format[0] == '?' ? ABIES_LOGICAL1 : ABIES_TYPE_OTHER;
}

bool abies_python_read_array(PyObject *object, abies_python_array *array) {
  if ((PyObject *)Py_TYPE(object) != numpy.ndarray || !numpy.has_known_fields)
    return false;
  const numpy_array *fields = (const numpy_array *)object;
  for (int k = 0; k < ELEMENT_COUNT; ++k) {
    if (elements[k].dtype != fields->dtype)
      continue;
    *array = (abies_python_array){.elements = fields->data,
                                  .extents = fields->extents,
                                  .strides = fields->strides,
                                  .item_bytes = elements[k].size,
                                  .type = elements[k].type,
                                  .rank = fields->rank,
                                  .is_read_only = !(fields->flags & NUMPY_WRITEABLE) ||
                                                  fields->flags >> NUMPY_WARNS_ON_WRITE_BIT,
                                  .is_aligned = fields->flags & NUMPY_ALIGNED};
    return fields->rank > 0 && fields->rank <= ABIES_MAX_RANK;
  }
  return false;
}

static void view_array(const abies_python_array *array, abies_bind_view *view) {
  view->kind = ABIES_VALUE_ARRAY;
  view->type = (int8_t)array->type;
  view->rank = (uint8_t)array->rank;
  view->is_read_only = array->is_read_only;
  view->elements = array->elements;
  for (int k = 0; k < array->rank; ++k) {
    view->extents[k] = array->extents[k];
    view->strides[k] = array->strides[k];
  }
  get_buffer(view)->obj = NULL;
  get_buffer(view)->itemsize = array->item_bytes;
}

static bool read_integer(PyObject *object, abies_bind_view *view) {
  int overflows;
  view->integer = PyLong_AsLongLongAndOverflow(object, &overflows);
  view->kind = overflows ? ABIES_VALUE_REAL : ABIES_VALUE_INTEGER;
  view->re = overflows ? PyFloat_AsDouble(object) : (double)view->integer;
  return (view->integer != -1 && !overflows) || !PyErr_Occurred();
}

static bool read_real(PyObject *object, abies_bind_view *view) {
  view->kind = ABIES_VALUE_REAL;
  view->re = PyFloat_AsDouble(object);
  return view->re != -1 || !PyErr_Occurred();
}

/* One of NumPy's scalars, or an array of rank zero. */
static bool read_boxed_scalar(PyObject *object, abies_bind_view *view) {
  const int type = view->type;
  PyObject *plain = PyObject_CallMethod(object, "tolist", NULL);
  const bool is_plain = plain && !PyObject_CheckBuffer(plain) && !PyUnicode_Check(plain) &&
                        (PyLong_Check(plain) || PyFloat_Check(plain) || PyComplex_Check(plain));
  view->kind = ABIES_VALUE_OTHER;
  PyErr_Clear();
  const bool succeeded = !is_plain || abies_host_inspect(from_python(plain), type, view);
  Py_XDECREF(plain);
  view->type = (int8_t)type;
  return succeeded;
}

static bool read_buffer(PyObject *object, abies_bind_view *view) {
  Py_buffer *buffer = get_buffer(view);
  view->kind = ABIES_VALUE_OTHER;
  if (PyObject_GetBuffer(object, buffer, PyBUF_RECORDS_RO) < 0) {
    PyErr_Clear();
    return true;
  }
  view->type = (int8_t)read_format(buffer);
  if (buffer->ndim == 0 || buffer->ndim > ABIES_MAX_RANK) {
    const bool is_scalar = buffer->ndim == 0;
    PyBuffer_Release(buffer);
    return !is_scalar || read_boxed_scalar(object, view);
  }
  view->kind = ABIES_VALUE_ARRAY;
  view->rank = (uint8_t)buffer->ndim;
  view->is_read_only = buffer->readonly;
  view->elements = buffer->buf;
  /* An exporter may leave out the strides of an array that is in C's order. */
  Py_ssize_t dense = buffer->itemsize;
  for (int k = buffer->ndim; k-- > 0; dense *= buffer->shape[k]) {
    view->extents[k] = buffer->shape[k];
    view->strides[k] = buffer->strides ? buffer->strides[k] : dense;
  }
  if (!numpy.ndarray && PyDict_GetItemString(PyImport_GetModuleDict(), "numpy") && !import_numpy())
    PyErr_Clear();
  return true;
}

/* Bytes that were not UTF-8 when Fortran gave them go back as they came. */
static PyObject *encode(PyObject *text) {
  return PyBytes_Check(text) ? Py_NewRef(text)
                             : PyUnicode_AsEncodedString(text, "utf-8", "surrogateescape");
}

static bool read_text(PyObject *object, abies_bind_view *view) {
  PyObject *bytes = encode(object);
  if (!bytes)
    return false;
  view->kind = ABIES_VALUE_TEXT;
  view->integer = PyBytes_Size(bytes);
  Py_DECREF(bytes);
  return true;
}

bool abies_host_inspect(abies_value value, int wanted, abies_bind_view *view) {
  (void)wanted;
  PyObject *object = to_python(value);
  view->type = ABIES_TYPE_OTHER;
  view->is_flat = false;
  if (PyFloat_CheckExact(object))
    return read_real(object, view);
  if (PyLong_CheckExact(object))
    return read_integer(object, view);
  abies_python_array array;
  if (abies_python_read_array(object, &array)) {
    view_array(&array, view);
  } else if (object == Py_None) {
    view->kind = ABIES_VALUE_NONE;
  } else if (PyBool_Check(object)) {
    view->kind = ABIES_VALUE_LOGICAL;
    view->integer = object == Py_True;
  } else if (PyObject_TypeCheck(object, abies_python.instance_type)) {
    view->kind = ABIES_VALUE_OBJECT;
    view->object = ((abies_python_instance *)object)->object;
  } else if (PyFloat_Check(object)) {
    return read_real(object, view);
  } else if (PyUnicode_Check(object) || PyBytes_Check(object)) {
    return read_text(object, view);
  } else if (PyList_Check(object) || PyTuple_Check(object)) {
    view->kind = ABIES_VALUE_LIST;
    view->rank = 1;
    view->is_read_only = !PyList_Check(object);
    view->extents[0] = PyList_Check(object) ? PyList_Size(object) : PyTuple_Size(object);
  } else if (PyComplex_Check(object)) {
    view->kind = ABIES_VALUE_COMPLEX;
    view->re = PyComplex_RealAsDouble(object);
    view->im = PyComplex_ImagAsDouble(object);
  } else if (PyDict_Check(object)) {
    view->kind = ABIES_VALUE_FIELDS;
    view->integer = PyDict_Size(object);
  } else if (PyObject_CheckBuffer(object)) {
    return read_buffer(object, view);
  } else if (PyLong_Check(object)) {
    return read_integer(object, view);
  } else {
    view->kind = PyCallable_Check(object) ? ABIES_VALUE_FUNCTION : ABIES_VALUE_OTHER;
  }
  return true;
}

void abies_host_close(abies_bind_view *view) { PyBuffer_Release(get_buffer(view)); }

/* Copies between an array with any strides and memory in Fortran's order. Returns the end of that.
 */
static char *copy(const abies_bind_view *view, int dimension, char *array, char *packed,
                  size_t size, bool is_read) {
  const int64_t extent = view->extents[dimension], stride = view->strides[dimension];
  const bool is_run = dimension == 0 && stride == (int64_t)size;
  const size_t bytes = is_run ? size * (size_t)extent : size;
  for (int64_t k = 0; k < (is_run ? extent > 0 : extent); ++k, array += stride) {
    if (dimension > 0) {
      packed = copy(view, dimension - 1, array, packed, size, is_read);
    } else {
      memcpy(is_read ? packed : array, is_read ? array : packed, bytes);
      packed += bytes;
    }
  }
  return packed;
}

bool abies_host_read_array(abies_value array, abies_bind_view *view, void *to) {
  (void)array;
  copy(view, view->rank - 1, view->elements, to, (size_t)get_buffer(view)->itemsize, true);
  return true;
}

bool abies_host_write_array(abies_value array, abies_bind_view *view, const void *from) {
  (void)array;
  copy(view, view->rank - 1, view->elements, (char *)(uintptr_t)from,
       (size_t)get_buffer(view)->itemsize, false);
  return true;
}

bool abies_host_read_text(abies_value text, char *to) {
  PyObject *bytes = encode(to_python(text));
  if (!bytes)
    return false;
  memcpy(to, PyBytes_AsString(bytes), (size_t)PyBytes_Size(bytes));
  Py_DECREF(bytes);
  return true;
}

abies_value abies_host_get_item(abies_value list, size_t index) {
  return from_python(PySequence_GetItem(to_python(list), (Py_ssize_t)index));
}

bool abies_host_set_item(abies_value list, size_t index, abies_value item) {
  return PySequence_SetItem(to_python(list), (Py_ssize_t)index, to_python(item)) == 0;
}

abies_value abies_host_get_field(abies_value fields, const char *name) {
  return from_python(Py_XNewRef(PyDict_GetItemString(to_python(fields), name)));
}

/* ---- Making ---- */

abies_value abies_host_none(void) { return from_python(Py_NewRef(Py_None)); }

abies_value abies_host_logical(bool value) { return from_python(PyBool_FromLong(value)); }

abies_value abies_host_integer(int64_t value, int bytes) {
  (void)bytes;
  return from_python(PyLong_FromLongLong(value));
}

abies_value abies_host_real(double value) { return from_python(PyFloat_FromDouble(value)); }

abies_value abies_host_complex(double re, double im) {
  return from_python(PyComplex_FromDoubles(re, im));
}

abies_value abies_host_text(const char *text, size_t length) {
  return from_python(PyUnicode_DecodeUTF8(text, (Py_ssize_t)length, "surrogateescape"));
}

abies_value abies_host_list(size_t length) {
  PyObject *list = PyList_New((Py_ssize_t)length);
  for (size_t k = 0; list && k < length; ++k)
    PyList_SetItem(list, (Py_ssize_t)k, Py_NewRef(Py_None));
  return from_python(list);
}

abies_value abies_host_wrap(abies_bind_object *object, int type, abies_value shell) {
  PyObject *class = shell ? NULL : PyList_GetItem(abies_python.classes, type);
  PyObject *instance =
      class ? PyType_GenericAlloc((PyTypeObject *)class, 0) : Py_XNewRef(to_python(shell));
  if (instance)
    ((abies_python_instance *)instance)->object = object;
  else
    abies_python_delete(object);
  return from_python(instance);
}

static PyObject *make_tuple(const abies_value *values, size_t count) {
  PyObject *tuple = PyTuple_New((Py_ssize_t)count);
  for (size_t k = 0; tuple && k < count; ++k)
    PyTuple_SetItem(tuple, (Py_ssize_t)k, Py_NewRef(to_python(values[k])));
  return tuple;
}

static PyObject *find_results_type(int procedure, const char *const *names, size_t count) {
  PyObject *type = PyList_GetItem(abies_python.results, procedure);
  if (type != Py_None)
    return type;
  PyObject *fields = to_python(abies_host_list(count));
  for (size_t k = 0; fields && k < count; ++k) {
    PyObject *name = PyUnicode_FromString(names[k]);
    if (!name || PyList_SetItem(fields, (Py_ssize_t)k, name) < 0)
      Py_CLEAR(fields);
  }
  type = PyObject_CallMethod(abies_python.support, "define_results", "sN",
                             abies_bound_library.procedures[procedure].name, fields);
  return type && PyList_SetItem(abies_python.results, procedure, type) == 0 ? type : NULL;
}

abies_value abies_host_results(int procedure, const char *const *names, const abies_value *values,
                               size_t count) {
  PyObject *type = find_results_type(procedure, names, count);
  PyObject *arguments = type ? Py_BuildValue("(N)", make_tuple(values, count)) : NULL;
  if (!arguments)
    return NULL;
  /* As tuple.__new__, which spares the named tuple's own constructor, written in Python. */
  const newfunc construct = (newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new);
  PyObject *results = construct((PyTypeObject *)type, arguments, NULL);
  Py_DECREF(arguments);
  return from_python(results);
}

/* ---- Calls and references ---- */

abies_value abies_host_call(abies_value function, const abies_value *arguments, size_t count) {
  enum { FEW = 6 };
  PyObject *callable = Py_NewRef(to_python(function)), *answer;
  if (count <= FEW) {
    /* This form needs no tuple. Its arguments end at the first null. */
    PyObject *a[FEW] = {NULL};
    for (size_t k = 0; k < count; ++k)
      a[k] = to_python(arguments[k]);
    answer = PyObject_CallFunctionObjArgs(callable, a[0], a[1], a[2], a[3], a[4], a[5], NULL);
  } else {
    PyObject *tuple = make_tuple(arguments, count);
    answer = tuple ? PyObject_CallObject(callable, tuple) : NULL;
    Py_XDECREF(tuple);
  }
  Py_DECREF(callable);
  return from_python(answer);
}

abies_value abies_host_retain(abies_value value) {
  return from_python(Py_NewRef(to_python(value)));
}

void abies_host_release(abies_value value) { Py_DECREF(to_python(value)); }

abies_value abies_host_keep(abies_value owner, abies_value value) {
  (void)owner;
  return abies_host_retain(value);
}

void abies_host_drop(abies_value owner, abies_value kept) {
  (void)owner;
  abies_host_release(kept);
}

void abies_host_collect(void) { PyGC_Collect(); }

void abies_host_raise(enum abies_bind_error error, const char *message, int code) {
  PyObject *text = PyUnicode_DecodeUTF8(message, (Py_ssize_t)strlen(message), "replace");
  if (!text)
    return;
  if (error == ABIES_FORTRAN_ERROR) {
    PyObject *raised = PyObject_CallMethod(abies_python.support, "FortranError", "Oi", text, code);
    if (raised)
      PyErr_SetObject((PyObject *)Py_TYPE(raised), raised);
    Py_XDECREF(raised);
  } else {
    PyErr_SetObject(error == ABIES_TYPE_ERROR ? PyExc_TypeError : PyExc_ValueError, text);
  }
  Py_DECREF(text);
}
