/* What the files of the Python extension share. They use only the stable ABI of Python 3.11. */
#ifndef ABIES_PYTHON_H
#define ABIES_PYTHON_H

#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#include "abies_bind_host.h"

/* An instance of one of the library's derived types. */
typedef struct abies_python_instance {
  PyObject ob_base;
  abies_bind_object *object; /* null before __init__ */
} abies_python_instance;

/* There is one library, so there is one of these for the process. */
typedef struct abies_python_state {
  PyTypeObject *instance_type, *memory_type;
  PyObject *support; /* the package's module _support */
  PyObject *classes; /* a list, by the index of each type */
  PyObject *results; /* the tuple type of each procedure's results, once it has been made */
} abies_python_state;

extern abies_python_state abies_python;

/* The type that lends Fortran's memory to NumPy. */
extern PyType_Spec abies_python_memory_spec;

/* Ends an instance's object. A failure is reported, not raised. */
void abies_python_delete(abies_bind_object *object);

/* One of NumPy's own arrays, of one of Fortran's types. */
typedef struct abies_python_array {
  void *elements;
  const Py_ssize_t *extents, *strides;
  Py_ssize_t item_bytes;
  int type, rank;
  bool is_read_only, is_aligned;
} abies_python_array;

/* False for any other object, and until NumPy has been met. */
bool abies_python_read_array(PyObject *object, abies_python_array *array);

/* Whether calls of a function may take the short way. */
bool abies_python_is_direct(int function);
/* False if this call cannot. Nothing has then happened. */
bool abies_python_call_directly(int function, PyObject *const *values, Py_ssize_t count,
                                PyObject **result);

#endif
