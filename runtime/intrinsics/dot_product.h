/* The operands of DOT_PRODUCT, for the files that include its templates. */
#ifndef ABIES_INTRINSICS_DOT_PRODUCT_H
#define ABIES_INTRINSICS_DOT_PRODUCT_H

#include "intrinsics/arguments.h"

#include <stdlib.h>

typedef struct vector {
  const char *first;
  int64_t stride;
  void *copy; /* null unless converted */
} vector;

typedef struct operands {
  vector x, y;
  int64_t count;
} operands;

/* Each file converts in its own way. */
static vector as_type(const abies_descriptor *d, int type_code, const char *file, int line);

static operands prepare(const abies_descriptor *x, const abies_descriptor *y, int type_code,
                        const char *file, int line) {
  abies_check_conformable("DOT_PRODUCT", x, y, "VECTOR_B=", file, line);
  return (operands){as_type(x, type_code, file, line), as_type(y, type_code, file, line),
                    x->dim[0].extent};
}

static void release(const operands *v) {
  free(v->x.copy);
  free(v->y.copy);
}

static inline const void *element(const vector *v, int64_t i) { return v->first + i * v->stride; }

#endif
