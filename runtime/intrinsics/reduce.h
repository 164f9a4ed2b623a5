/* The part of REDUCE that does not depend on the type, for the files that include reduce.inc. */
#ifndef ABIES_INTRINSICS_REDUCE_H
#define ABIES_INTRINSICS_REDUCE_H

#include "intrinsics/reduction.h"

/* What every entry point takes after its result. */
#define PARAMETERS                                                                                 \
  const abies_descriptor *array, abies_procedure operation, const char *file, int32_t line,        \
      int32_t dim, const abies_descriptor *mask, const void *identity, bool ordered
#define ARGUMENTS array, operation, file, line, dim, mask, identity, ordered

typedef struct folder folder;
/* Calls the program's operation with its exact type. */
typedef void combiner(const folder *, void *result, const void *x, const void *y);

struct folder {
  abies_reduction base;
  combiner *combine;
  abies_procedure operation;
  const abies_descriptor *array;
  const void *identity;
  const char *value; /* so far: null, the first element, or one of the two temporaries */
  char *temporaries[2];
};

void abies_fold_all(combiner *combine, void *result, PARAMETERS);
void abies_fold_dim(combiner *combine, abies_descriptor *result, PARAMETERS);

#endif
