/* The extension module _library. The package's _support.py builds the public names from it. */
#include "abies_python.h"

#include "abies_guard.h"

#include <stdlib.h>
#include <string.h>

abies_python_state abies_python;

/* ---- One thread at a time ---- */

/* A callback or a PRINT lets other threads run, but most Fortran is not ready for them. The global
   interpreter lock protects these. */
static struct {
  unsigned long thread;
  int depth, waiting;
  PyThread_type_lock wake; /* held, except to let one waiting thread look again */
  bool is_waking;
} gate;

static void enter(void) {
  const unsigned long thread = PyThread_get_thread_ident();
  while (gate.depth > 0 && gate.thread != thread) {
    ++gate.waiting;
    PyThreadState *state = PyEval_SaveThread();
    PyThread_acquire_lock(gate.wake, WAIT_LOCK);
    PyEval_RestoreThread(state);
    gate.is_waking = false;
    --gate.waiting;
  }
  gate.thread = thread;
  ++gate.depth;
}

static void leave(void) {
  if (--gate.depth == 0 && gate.waiting > 0 && !gate.is_waking) {
    gate.is_waking = true;
    PyThread_release_lock(gate.wake);
  }
}

bool abies_host_is_calling_thread(void) {
  return gate.depth > 0 && gate.thread == PyThread_get_thread_ident();
}

/* ---- Output ---- */

static bool write_output(int stream, const char *text, size_t length) {
  if (!abies_host_is_calling_thread())
    return false;
  PyObject *type, *value, *traceback;
  PyErr_Fetch(&type, &value, &traceback);
  PyObject *done = PyObject_CallMethod(abies_python.support, "write", "iN", stream,
                                       PyBytes_FromStringAndSize(text, (Py_ssize_t)length));
  if (!done)
    PyErr_WriteUnraisable(NULL);
  Py_XDECREF(done);
  PyErr_Restore(type, value, traceback);
  return true;
}

/* ---- Functions ---- */

/* What Python needs to last as long as the function does. */
typedef struct definition {
  PyMethodDef method;
  char text[];
} definition;

/* Calls the function `index`, or with a `shell` the constructor of the type `index`. */
static PyObject *call_engine(int index, PyObject *shell, PyObject *const *values,
                             Py_ssize_t positional, PyObject *keywords) {
  enum { FEW = 8 };
  const Py_ssize_t named = keywords ? PyTuple_Size(keywords) : 0;
  const char *few[FEW], **names = named > FEW ? PyMem_Calloc((size_t)named, sizeof *few) : few;
  if (!names)
    return PyErr_NoMemory();
  bool is_ready = true;
  for (Py_ssize_t k = 0; is_ready && k < named; ++k)
    is_ready = (names[k] = PyUnicode_AsUTF8AndSize(PyTuple_GetItem(keywords, k), NULL)) != NULL;
  const abies_bind_actuals actuals = {(const abies_value *)values, (size_t)(positional + named),
                                      names, (size_t)named};
  PyObject *result = NULL;
  if (is_ready) {
    enter();
    if (!shell)
      result = (PyObject *)abies_bind_call(index, &actuals);
    else if (abies_bind_construct(index, (abies_value)shell, &actuals))
      result = Py_NewRef(Py_None);
    leave();
  }
  if (names != few)
    PyMem_Free(names);
  return result;
}

static PyObject *call(PyObject *index, PyObject *const *values, Py_ssize_t positional,
                      PyObject *keywords) {
  return call_engine((int)PyLong_AsLong(index), NULL, values, positional, keywords);
}

static PyObject *call_directly(PyObject *index, PyObject *const *values, Py_ssize_t positional,
                               PyObject *keywords) {
  PyObject *result;
  enter();
  const bool is_done = !keywords && abies_python_call_directly((int)PyLong_AsLong(index), values,
                                                               positional, &result);
  leave();
  return is_done ? result : call(index, values, positional, keywords);
}

static bool is_within(long index, int32_t count) {
  if (index < 0 || index >= count)
    PyErr_SetString(PyExc_ImportError,
                    "the extension was built from another version of the bundle");
  return !PyErr_Occurred();
}

static PyObject *make_function(PyObject *module, PyObject *arguments) {
  (void)module;
  int index;
  const char *name, *documentation;
  PyObject *home;
  if (!PyArg_ParseTuple(arguments, "issO", &index, &name, &documentation, &home) ||
      !is_within(index, abies_bound_library.function_count))
    return NULL;
  definition *made = PyMem_Malloc(sizeof *made + strlen(name) + strlen(documentation) + 2);
  if (!made)
    return PyErr_NoMemory();
  void (*const entry)(void) =
      (void (*)(void))(abies_python_is_direct(index) ? call_directly : call);
  made->method =
      (PyMethodDef){strcpy(made->text, name), (PyCFunction)entry, METH_FASTCALL | METH_KEYWORDS,
                    strcpy(made->text + strlen(name) + 1, documentation)};
  PyObject *self = PyLong_FromLong(index);
  PyObject *function = self ? PyCFunction_NewEx(&made->method, self, home) : NULL;
  Py_XDECREF(self);
  return function;
}

/* ---- Instances and variables ---- */

void abies_python_delete(abies_bind_object *object) {
  PyObject *type, *value, *traceback;
  PyErr_Fetch(&type, &value, &traceback);
  enter();
  const bool succeeded = abies_bind_delete(object, NULL);
  leave();
  if (!succeeded)
    PyErr_WriteUnraisable(NULL);
  PyErr_Restore(type, value, traceback);
}

static int clear_instance(PyObject *self) {
  abies_python_instance *instance = (abies_python_instance *)self;
  abies_bind_object *object = instance->object;
  instance->object = NULL;
  if (object)
    abies_python_delete(object);
  return 0;
}

static void delete_instance(PyObject *self) {
  PyTypeObject *type = Py_TYPE(self);
  PyObject_GC_UnTrack(self);
  clear_instance(self);
  PyObject_GC_Del(self);
  Py_DECREF(type);
}

typedef struct traversal {
  visitproc visit;
  void *context;
} traversal;

static int visit_kept(abies_value kept, void *context) {
  const traversal *t = context;
  return t->visit((PyObject *)kept, t->context);
}

static int traverse_instance(PyObject *self, visitproc visit, void *context) {
  const abies_bind_object *object = ((abies_python_instance *)self)->object;
  const int status = visit((PyObject *)Py_TYPE(self), context);
  return status || !object ? status
                           : abies_bind_visit(object, visit_kept, &(traversal){visit, context});
}

static PyType_Slot instance_slots[] = {{Py_tp_new, (void *)PyType_GenericNew},
                                       {Py_tp_dealloc, (void *)delete_instance},
                                       {Py_tp_traverse, (void *)traverse_instance},
                                       {Py_tp_clear, (void *)clear_instance},
                                       {0, NULL}};

static PyType_Spec instance_spec = {"abies.Instance", sizeof(abies_python_instance), 0,
                                    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_HAVE_GC,
                                    instance_slots};

/* construct(type, shell, *arguments, **keywords) */
static PyObject *construct(PyObject *module, PyObject *const *values, Py_ssize_t positional,
                           PyObject *keywords) {
  (void)module;
  if (positional < 2 || !PyObject_TypeCheck(values[1], abies_python.instance_type) ||
      ((abies_python_instance *)values[1])->object) {
    PyErr_SetString(PyExc_TypeError, "an object can be constructed only once");
    return NULL;
  }
  const long type = PyLong_AsLong(values[0]);
  return is_within(type, abies_bound_library.type_count)
             ? call_engine((int)type, values[1], values + 2, positional - 2, keywords)
             : NULL;
}

static PyObject *close_instance(PyObject *module, PyObject *instance) {
  (void)module;
  enter();
  const bool succeeded = abies_bind_close((abies_value)instance);
  leave();
  return succeeded ? Py_NewRef(Py_None) : NULL;
}

/* access(variable, instance) reads, and access(variable, instance, value) assigns. */
static PyObject *access_variable(PyObject *module, PyObject *arguments) {
  (void)module;
  int index;
  PyObject *instance, *value = NULL, *result;
  if (!PyArg_ParseTuple(arguments, "iO|O", &index, &instance, &value) ||
      !is_within(index, abies_bound_library.variable_count))
    return NULL;
  const abies_value whole =
      abies_bound_library.variables[index].address ? NULL : (abies_value)instance;
  enter();
  if (value)
    result = abies_bind_set(index, whole, (abies_value)value) ? Py_NewRef(Py_None) : NULL;
  else
    result = (PyObject *)abies_bind_get(index, whole);
  leave();
  return result;
}

/* ---- The module ---- */

static PyObject *attach(PyObject *module, PyObject *arguments) {
  (void)module;
  PyObject *support, *classes;
  if (!PyArg_ParseTuple(arguments, "OO!", &support, &PyList_Type, &classes))
    return NULL;
  abies_python.support = Py_NewRef(support);
  abies_python.classes = Py_NewRef(classes);
  abies_redirect_output(write_output);
  return Py_NewRef(Py_None);
}

static PyMethodDef methods[] = {
    {"attach", attach, METH_VARARGS, NULL},
    {"function", make_function, METH_VARARGS, NULL},
    {"construct", (PyCFunction)(void (*)(void))construct, METH_FASTCALL | METH_KEYWORDS, NULL},
    {"close", close_instance, METH_O, NULL},
    {"access", access_variable, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL}};

static PyModuleDef module_definition = {PyModuleDef_HEAD_INIT, .m_name = "_library", .m_size = -1,
                                        .m_methods = methods};

#if ABIES_GNU_C
__attribute__((__visibility__("default")))
#endif
PyMODINIT_FUNC PyInit__library(void) {
  gate.wake = PyThread_allocate_lock();
  if (!gate.wake)
    return PyErr_NoMemory();
  PyThread_acquire_lock(gate.wake, WAIT_LOCK);
  abies_python.results = (PyObject *)abies_host_list((size_t)abies_bound_library.procedure_count);
  abies_python.instance_type = (PyTypeObject *)PyType_FromSpec(&instance_spec);
  abies_python.memory_type = (PyTypeObject *)PyType_FromSpec(&abies_python_memory_spec);
  if (!abies_python.results || !abies_python.instance_type || !abies_python.memory_type)
    return NULL;
  PyObject *module = PyModule_Create(&module_definition);
  if (module && PyModule_AddObjectRef(module, "Instance", (PyObject *)abies_python.instance_type))
    Py_CLEAR(module);
  return module;
}
