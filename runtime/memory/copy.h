/* Copies of elements as bytes, between arrays of any strides. Nothing here looks inside a derived
   type, and source and destination must not overlap. */
#ifndef ABIES_MEMORY_COPY_H
#define ABIES_MEMORY_COPY_H

#include "core/descriptor.h"

#include <string.h>

/* The common sizes become one move instead of a call. */
static inline void abies_copy_element(char *to, const char *from, int64_t bytes) {
  if (bytes == 8)
    memcpy(to, from, 8);
  else if (bytes == 4)
    memcpy(to, from, 4);
  else if (bytes > 0)
    memcpy(to, from, (size_t)bytes);
}

/* A `from_stride` of zero repeats one value. */
void abies_copy_run(char *to, int64_t to_stride, const char *from, int64_t from_stride,
                    int64_t count, int64_t bytes);

/* Starts a cursor that takes a contiguous array as one long run. */
void abies_cursor_start_merged(abies_cursor *c, const abies_descriptor *d);

/* The elements that remain in the cursor's run, or `limit` if that is fewer. */
static inline int64_t abies_cursor_run(const abies_cursor *c, int64_t limit) {
  return c->left < limit ? c->left + 1 : limit;
}

/* Passes `count` elements, at least one and at most the rest of the run. */
static inline void abies_cursor_skip(abies_cursor *c, int64_t count) {
  c->at += (count - 1) * c->stride;
  c->left -= count - 1;
  abies_cursor_next(c);
}

/* Copies `count` elements and moves both cursors past them. */
void abies_copy_between(abies_cursor *to, abies_cursor *from, int64_t count, int64_t bytes);

/* Fills `to` in array element order; a scalar `from` is repeated. Characters are cut or padded, and
   a value of an extended type is cut to the type of `to`. */
void abies_copy_elements(const abies_descriptor *to, const abies_descriptor *from);

void abies_pad_with_blanks(char *to, int64_t bytes, int kind);

/* Whether the ranges of addresses that the two span have any in common. */
bool abies_may_overlap(const abies_descriptor *a, const abies_descriptor *b);

#endif
