/* What assignments, temporaries and actual arguments need beyond plain C. A `variable` is the
   descriptor of an allocatable. "abies.h" includes this. */
#ifndef ABIES_ASSIGNMENT_H
#define ABIES_ASSIGNMENT_H

/* ---- Strings. Lengths count bytes, and the two sides may overlap. ---- */

/* Cuts `from`, or pads it with blanks. */
static inline void abies_assign_text(void *to, int64_t room, const void *from, int64_t length) {
  const int64_t kept = abies_max_i64(abies_min_i64(room, length), 0);
  abies_move(to, from, kept);
  if (room > kept)
    abies_fill((char *)to + kept, ' ', room - kept);
}

void abies_assign_wide_text(void *to, int64_t room, const void *from, int64_t length, int kind);

/* Gives a string of deferred length a new value. */
static inline void abies_set_text(void *variable, const void *from, int64_t length) {
  abies_descriptor *string = (abies_descriptor *)variable;
  void *old = string->base;
  if (old && string->elem_len == length) {
    abies_move(old, from, length);
    return;
  }
  string->base = abies_heap_take(length);
  string->elem_len = length;
  abies_move(string->base, from, length);
  if (old)
    abies_heap_release(old);
}

/* Concatenation, into storage that overlaps no part. */
static inline void abies_join2(void *to, const void *a, int64_t a_length, const void *b,
                               int64_t b_length) {
  abies_move(to, a, a_length);
  abies_move((char *)to + a_length, b, b_length);
}

static inline void abies_join3(void *to, const void *a, int64_t a_length, const void *b,
                               int64_t b_length, const void *c, int64_t c_length) {
  abies_join2(to, a, a_length, b, b_length);
  abies_move((char *)to + a_length + b_length, c, c_length);
}

/* The same into `buffer` if there is room, and otherwise onto the heap. */
static inline void *abies_concat2(void *buffer, int64_t room, const void *a, int64_t a_length,
                                  const void *b, int64_t b_length) {
  void *text = abies_buffer_or_heap(buffer, room, a_length + b_length);
  abies_join2(text, a, a_length, b, b_length);
  return text;
}

static inline void *abies_concat3(void *buffer, int64_t room, const void *a, int64_t a_length,
                                  const void *b, int64_t b_length, const void *c,
                                  int64_t c_length) {
  void *text = abies_buffer_or_heap(buffer, room, a_length + b_length + c_length);
  abies_join3(text, a, a_length, b, b_length, c, c_length);
  return text;
}

void abies_append_text(void *variable, const void *from, int64_t length);

/* LEN_TRIM. These two count characters. */
static inline int64_t abies_trimmed_length(const void *text, int64_t length) {
  while (length > 0 && ((const char *)text)[length - 1] == ' ')
    --length;
  return length;
}

int64_t abies_trimmed_wide_length(const void *text, int64_t length, int kind);

static inline int64_t abies_leading_blanks(const void *text, int64_t length) {
  int64_t count = 0;
  while (count < length && ((const char *)text)[count] == ' ')
    ++count;
  return count;
}

/* ---- Allocatable arrays. `bounds` has a lower bound and an extent for each dimension. ---- */

/* Where to compute a variable's new value: in its own storage if that has these extents. */
static inline void *abies_storage_for(const void *variable, int count, const int64_t *bounds) {
  const abies_descriptor *array = (const abies_descriptor *)variable;
  bool fits = array->base != NULL;
  int64_t bytes = array->elem_len;
  for (int index = 0; index < count; index += 2) {
    fits = fits && array->dim[index / 2].extent == bounds[index + 1];
    bytes *= bounds[index + 1];
  }
  return fits ? array->base : abies_heap_take(bytes);
}

/* Ends such an assignment. New storage replaces the old, with these bounds. */
static inline void abies_adopt(void *variable, void *storage, int count, const int64_t *bounds) {
  abies_descriptor *array = (abies_descriptor *)variable;
  if (array->base == storage)
    return;
  if (array->base)
    abies_heap_release(array->base);
  array->base = storage;
  int64_t stride = array->elem_len;
  for (int index = 0; index < count; index += 2) {
    abies_dim *dim = &array->dim[index / 2];
    dim->lower = bounds[index + 1] > 0 ? bounds[index] : 1;
    dim->extent = bounds[index + 1];
    dim->stride = stride;
    stride *= dim->extent;
  }
}

/* Assigns a temporary on the heap, and uses it up. The variable keeps storage of the right shape,
   since pointers may point into it. */
void abies_assign_moved(void *variable, const void *temporary);

/* Gives a variable storage for elements of the dynamic type of `model`. */
void abies_allocate_like(void *variable, const void *model, int rank, const int64_t *extents);

/* Makes room for one more entry of `size` bytes in a list that has `count` of them. */
void *abies_enlarge_list(void *list, int64_t count, int64_t size);

static inline void *abies_grow_list(void *list, int64_t count, int64_t size) {
  const bool is_full = (count & (count - 1)) == 0;
  return is_full ? abies_enlarge_list(list, count, size) : list;
}

/* ---- Actual arguments that must be contiguous ---- */

/* Describes a contiguous copy of `array` in `copy`, unless it is contiguous already or is absent.
 */
static inline bool abies_copy_in(void *copy, const void *array) {
  return array && !abies_is_contiguous_box((const abies_descriptor *)array, false) &&
         abies_repack(copy, array, false, true) != array;
}

/* Frees the copy, after copying it back unless `array` is null. */
static inline void abies_copy_out(void *copy, const void *array) {
  abies_descriptor nowhere;
  nowhere.base = NULL;
  abies_undo_repack(copy, array ? array : &nowhere, array != NULL);
}

/* ---- MATMUL ---- */

static inline abies_strided_matrix abies_view_as_matrix(const abies_descriptor *array,
                                                        bool is_by_rows) {
  const int64_t along = array->dim[0].stride, across = array->rank == 2 ? array->dim[1].stride : 0;
  const abies_strided_matrix matrix = {array->base, is_by_rows ? across : along,
                                       is_by_rows ? along : across};
  return matrix;
}

/* For REAL(4) and REAL(8). `product` overlaps neither factor. */
static inline void abies_matmul_into(const void *product, const void *left, const void *right,
                                     bool transposes_left) {
  const abies_descriptor *a = (const abies_descriptor *)left, *b = (const abies_descriptor *)right;
  /* A vector on the left is a row. */
  const bool is_row = a->rank == 1;
  abies_multiply_matrices(
      a->type, is_row ? 1 : a->dim[transposes_left].extent, b->rank == 2 ? b->dim[1].extent : 1,
      b->dim[0].extent, abies_view_as_matrix((const abies_descriptor *)product, is_row),
      abies_view_as_matrix(a, is_row || transposes_left), abies_view_as_matrix(b, false));
}

#endif
