/* QSORT: sorts an array with a Fortran function that compares two elements. */
#include "legacy/legacy.h"

#include <stdlib.h>

void qsort_(void *array, const int32_t *count, const int32_t *element_bytes,
            int (*compare)(const void *, const void *)) {
  if (*count > 1)
    qsort(array, (size_t)*count, (size_t)*element_bytes, compare);
}
