/* The parts of "abies_assignment.h" and "abies_allocation.h" that are not inline. */
#include "core/descriptor.h"
#include "include/abies.h"

#include <stdlib.h>

static void *resize(void *storage, int64_t bytes) {
  void *resized = bytes <= PTRDIFF_MAX ? realloc(storage, bytes > 0 ? (size_t)bytes : 1) : NULL;
  if (!resized)
    abies_out_of_memory(bytes);
  return resized;
}

static uint32_t read_character(const void *text, int64_t index, int kind) {
  uint32_t code = 0;
  abies_move(&code, (const char *)text + index * kind, kind);
  return code;
}

void abies_assign_wide_text(void *to, int64_t room, const void *from, int64_t length, int kind) {
  const uint32_t blank = ' ';
  const int64_t kept = abies_max_i64(abies_min_i64(room, length), 0);
  abies_move(to, from, kept);
  for (int64_t offset = kept; offset < room; offset += kind)
    abies_move((char *)to + offset, &blank, kind);
}

int64_t abies_trimmed_wide_length(const void *text, int64_t length, int kind) {
  while (length > 0 && read_character(text, length - 1, kind) == ' ')
    --length;
  return length;
}

void abies_append_text(void *variable, const void *from, int64_t length) {
  abies_descriptor *string = variable;
  const int64_t old_length = string->base ? string->elem_len : 0;
  /* What is appended may be a part of the string itself, which may move. */
  const uintptr_t offset = (uintptr_t)from - (uintptr_t)string->base;
  char *text = string->base = resize(string->base, old_length + length);
  abies_move(text + old_length, offset < (uintptr_t)old_length ? text + offset : from, length);
  string->elem_len = old_length + length;
}

void abies_assign_moved(void *variable, const void *temporary) {
  abies_descriptor *to = variable;
  const abies_descriptor *from = temporary;
  bool fits = to->base && to->elem_len == from->elem_len;
  for (int dimension = 0; dimension < from->rank; ++dimension)
    fits = fits && to->dim[dimension].extent == from->dim[dimension].extent;
  if (fits) {
    abies_move(to->base, from->base, abies_box_total_elements(from) * from->elem_len);
    abies_heap_release(from->base);
    return;
  }
  abies_heap_release(to->base);
  to->base = from->base;
  to->elem_len = from->elem_len;
  for (int dimension = 0; dimension < from->rank; ++dimension)
    to->dim[dimension] = (abies_dim){1, from->dim[dimension].extent, from->dim[dimension].stride};
}

void abies_assign_allocation(void *variable, const void *other) {
  abies_descriptor *to = variable;
  const abies_descriptor *from = other;
  const int64_t bytes = from->base ? abies_element_count(from) * from->elem_len : 0;
  if (to->base && (!from->base || abies_element_count(to) * to->elem_len != bytes))
    abies_release(to);
  if (from->base && !to->base)
    to->base = abies_heap_take(bytes);
  abies_move(to->base, from->base, bytes);
  to->elem_len = from->elem_len;
  for (int dimension = 0; dimension < from->rank; ++dimension)
    to->dim[dimension] = from->dim[dimension];
}

void abies_allocate_like(void *variable, const void *model, int rank, const int64_t *extents) {
  abies_descriptor *to = variable;
  const abies_descriptor *from = model;
  to->type = from->type;
  to->elem_len = from->elem_len;
  abies_add_addendum(to, abies_dynamic_type(from));
  int64_t bytes = to->elem_len;
  for (int dimension = 0; dimension < rank; ++dimension) {
    to->dim[dimension] = (abies_dim){1, extents[dimension], bytes};
    bytes *= extents[dimension];
  }
  to->base = abies_heap_take(bytes);
}

void *abies_enlarge_list(void *list, int64_t count, int64_t size) {
  enum { FIRST_CAPACITY = 64 };
  if (count > 0 && count < FIRST_CAPACITY)
    return list;
  return resize(list, abies_max_i64(2 * count, FIRST_CAPACITY) * size);
}
