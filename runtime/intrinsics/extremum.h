/* The search for an element that MAXVAL, MINVAL, MAXLOC and MINLOC share, for the files that
 * include extremum.inc. */
#ifndef ABIES_INTRINSICS_EXTREMUM_H
#define ABIES_INTRINSICS_EXTREMUM_H

#include "intrinsics/arguments.h"
#include "intrinsics/reduction.h"
#include "memory/copy.h"

/* What depends on the type. */
typedef struct searcher {
  bool (*add)(abies_reduction *, const char *first, int64_t count, int64_t stride);
  void (*store_limit)(void *result, bool lowest); /* the value of nothing; null for characters */
} searcher;

typedef struct search {
  abies_reduction base;
  const abies_descriptor *array;
  const searcher *type;
  bool largest, back;
  const char *best; /* null until an element is seen */
  int64_t best_position;
} search;

static void start(abies_reduction *r) {
  search *s = (search *)r;
  s->best = NULL;
  s->best_position = -1;
}

static void store_position(abies_reduction *r, void *result) {
  *(int64_t *)result = ((search *)r)->best_position;
}

static void store_value(abies_reduction *r, void *result) {
  const search *s = (search *)r;
  const int64_t bytes = s->array->elem_len;
  if (s->best)
    abies_copy_element(result, s->best, bytes);
  else if (s->type->store_limit)
    s->type->store_limit(result, s->largest);
  else
    memset(result, s->largest ? 0 : 0xff, (size_t)bytes);
}

static search value_search(const searcher *type, bool largest, const abies_descriptor *array,
                           const char *file, int line) {
  return (search){
      .base = {start, type->add, store_value, largest ? "MAXVAL" : "MINVAL", file, line, 0},
      .array = array,
      .type = type,
      .largest = largest};
}

static void value_of_all(const searcher *type, bool largest, void *result,
                         const abies_descriptor *array, int dim, const abies_descriptor *mask,
                         const char *file, int line) {
  search s = value_search(type, largest, array, file, line);
  abies_check_whole_dim(s.base.name, dim, file, line);
  abies_reduce_all(&s.base, result, array, mask);
}

static void locate(const searcher *type, bool largest, abies_descriptor *result, int kind,
                   const abies_descriptor *array, const int32_t *dim, const abies_descriptor *mask,
                   bool back, const char *file, int line) {
  search s = {
      .base = {start, type->add, store_position, largest ? "MAXLOC" : "MINLOC", file, line, 0},
      .array = array,
      .largest = largest,
      .back = back};
  abies_locate(&s.base, result, kind, array, dim, mask);
}

#endif
