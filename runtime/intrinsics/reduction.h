/* The traversal that all reductions share. It deals with rank, DIM= and MASK=, and hands runs of
   evenly spaced elements to a loop that knows their type. */
#ifndef ABIES_INTRINSICS_REDUCTION_H
#define ABIES_INTRINSICS_REDUCTION_H

#include "core/descriptor.h"

typedef struct abies_reduction abies_reduction;

/* The first member of a structure that also holds the running result. */
struct abies_reduction {
  void (*start)(abies_reduction *);
  /* Takes in `count` elements, at least one. Returns false once later ones cannot matter. */
  bool (*add)(abies_reduction *, const char *first, int64_t count, int64_t stride);
  void (*finish)(abies_reduction *, void *result);
  const char *name;
  const char *file;
  int line;
  int64_t position; /* of `first`, from zero, among the elements that make one result */
};

/* Reduces the whole array to the one value at `result`. `mask` may be null. */
void abies_reduce_all(abies_reduction *r, void *result, const abies_descriptor *array,
                      const abies_descriptor *mask);

/* Allocates `result` with the shape of `array` less dimension `dim`, which counts from one. */
void abies_allocate_reduced(const abies_reduction *r, abies_descriptor *result, int type_code,
                            int64_t elem_len, const abies_descriptor *array, int dim);

/* Reduces along `dim` into an allocated result. */
void abies_reduce_along(abies_reduction *r, const abies_descriptor *result,
                        const abies_descriptor *array, int dim, const abies_descriptor *mask);

/* Both of the above, for a result of the array's own type. */
void abies_reduce_dim(abies_reduction *r, abies_descriptor *result, const abies_descriptor *array,
                      int dim, const abies_descriptor *mask);

/* For MAXLOC, MINLOC and FINDLOC, whose `finish` stores an int64_t position, or -1 for none.
   Allocates integers of the given kind: all subscripts if `dim` is null, else those along it. */
void abies_locate(abies_reduction *r, abies_descriptor *result, int kind,
                  const abies_descriptor *array, const int32_t *dim, const abies_descriptor *mask);

#endif
