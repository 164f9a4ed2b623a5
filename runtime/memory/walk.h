/* A walk over the tree of allocatable components under an object. A list linked through such
   components can be millions deep, so below a fixed depth the walk sets blocks aside for later
   instead of recursing. */
#ifndef ABIES_MEMORY_WALK_H
#define ABIES_MEMORY_WALK_H

#include "core/type_info.h"

#include <stdlib.h>

/* Contiguous elements of a derived type. */
typedef struct abies_block {
  char *base;
  char *source; /* the same elements of the other tree, in a walk over two */
  int64_t count;
  const abies_type_info *type;
} abies_block;

typedef struct abies_walk {
  int depth;
  abies_block *waiting;
  size_t waiting_count, waiting_capacity;
  bool saw_defined_assignment;
  const char *file;
  int line;
} abies_walk;

typedef void abies_block_visitor(abies_walk *, const abies_block *);

void abies_set_aside(abies_walk *w, const abies_block *b);

/* Visits an allocation, now or before the walk ends. */
static inline void abies_descend(abies_walk *w, abies_block_visitor *visit, abies_block b) {
  enum { DEEPEST_RECURSION = 32 };
  if (w->depth == DEEPEST_RECURSION) {
    abies_set_aside(w, &b);
    return;
  }
  ++w->depth;
  visit(w, &b);
  --w->depth;
}

static inline void abies_end_walk(abies_walk *w, abies_block_visitor *visit) {
  if (!w->waiting)
    return;
  while (w->waiting_count > 0)
    abies_descend(w, visit, w->waiting[--w->waiting_count]);
  free(w->waiting);
}

/* A component of derived type that is stored in place. `source` may be null. */
static inline abies_block abies_component_block(const abies_component *component, char *object,
                                                char *source) {
  return (abies_block){object + component->offset, source ? source + component->offset : NULL,
                       abies_component_element_count(component), abies_component_type(component)};
}

/* Visits each element of `to`, with that of `from`, and ends the walk. */
static inline void abies_walk_pairs(abies_walk *w, abies_block_visitor *visit,
                                    const abies_descriptor *to, const abies_descriptor *from) {
  const abies_type_info *type = abies_type_info_of(to);
  if (to->rank == 0) {
    visit(w, &(abies_block){to->base, from->base, 1, type});
  } else {
    abies_cursor out, in;
    abies_cursor_start(&out, to);
    abies_cursor_start(&in, from);
    for (int64_t n = abies_element_count(to); n > 0; --n) {
      visit(w, &(abies_block){out.at, in.at, 1, type});
      abies_cursor_next(&out);
      abies_cursor_next(&in);
    }
  }
  abies_end_walk(w, visit);
}

#endif
