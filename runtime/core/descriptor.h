/* Reading, building and walking descriptors. A descriptor's `base` is the address of its first
   element in array element order, and its strides are in bytes and may be negative. */
#ifndef ABIES_CORE_DESCRIPTOR_H
#define ABIES_CORE_DESCRIPTOR_H

#include "include/abies_type_info.h"

/* Type codes include the C spellings, such as CFI_type_long, that a C caller may have used. */
enum abies_category abies_category_of(int type_code);
int abies_kind_of(int type_code);
int abies_type_code(enum abies_category category, int kind);
/* The code that Fortran uses for the same type. */
int abies_canonical_type(int type_code);
/* The size of one value, or of one character. */
int64_t abies_type_bytes(int type_code);

static inline int64_t abies_number_bytes(enum abies_category category, int kind) {
  const int64_t bytes = kind == 3 ? 2 : kind == 10 ? 16 : kind;
  return category == ABIES_CATEGORY_COMPLEX ? 2 * bytes : bytes;
}

/* Room for any descriptor, to be used through abies_view. */
typedef struct abies_descriptor_storage {
  ABIES_DESCRIPTOR_HEADER;
  abies_dim dim[ABIES_MAX_RANK];
  abies_addendum addendum;
} abies_descriptor_storage;

static inline abies_descriptor *abies_view(abies_descriptor_storage *storage) {
  return (abies_descriptor *)(void *)storage;
}

static inline bool abies_has_addendum(const abies_descriptor *d) {
  return d->extra & ABIES_HAS_ADDENDUM;
}

static inline abies_addendum *abies_addendum_of(const abies_descriptor *d) {
  return (abies_addendum *)(void *)(d->dim + d->rank);
}

/* The dynamic type, or null if it is intrinsic. */
static inline const abies_type_info *abies_type_info_of(const abies_descriptor *d) {
  const bool derived = d->type == ABIES_DERIVED || d->type == ABIES_C_POINTER;
  return derived && abies_has_addendum(d) ? abies_addendum_of(d)->type_info : NULL;
}

static inline size_t abies_descriptor_bytes(int rank, bool has_addendum) {
  return sizeof(abies_descriptor) + (size_t)rank * sizeof(abies_dim) +
         (has_addendum ? sizeof(abies_addendum) : 0);
}

static inline int64_t abies_element_count(const abies_descriptor *d) {
  int64_t count = 1;
  for (int k = 0; k < d->rank; ++k)
    count *= d->dim[k].extent;
  return count;
}

static inline void abies_get_extents(int64_t *extents, const abies_descriptor *d) {
  for (int k = 0; k < d->rank; ++k)
    extents[k] = d->dim[k].extent;
}

static inline int64_t abies_upper_bound(const abies_dim *dim) {
  return dim->lower + dim->extent - 1;
}

/* An empty dimension starts at one, as LBOUND reports it. */
static inline void abies_set_bounds(abies_dim *dim, int64_t lower, int64_t upper) {
  dim->lower = upper >= lower ? lower : 1;
  dim->extent = upper >= lower ? (int64_t)((uint64_t)upper - (uint64_t)lower + 1) : 0;
}

/* Whether the first `rank` dimensions have no gaps. An empty array has none. */
static inline bool abies_is_contiguous_up_to(const abies_descriptor *d, int rank) {
  int64_t bytes = d->elem_len;
  bool dense = true;
  for (int k = 0; k < rank; ++k) {
    dense &= d->dim[k].stride == bytes || d->dim[k].extent == 1;
    bytes *= d->dim[k].extent;
  }
  return dense || bytes == 0;
}

static inline bool abies_is_contiguous(const abies_descriptor *d) {
  return abies_is_contiguous_up_to(d, d->rank);
}

/* Describes contiguous data with lower bounds of one. With null `extents` the array is empty. The
   result has no addendum. */
static inline void abies_establish(abies_descriptor *d, int type_code, int64_t elem_len, void *base,
                                   int rank, const int64_t *extents,
                                   enum abies_attribute attribute) {
  d->base = base;
  d->elem_len = elem_len;
  d->version = ABIES_DESCRIPTOR_VERSION;
  d->rank = (uint8_t)rank;
  d->type = (int8_t)type_code;
  d->attribute = (uint8_t)attribute;
  d->extra = 0;
  uint64_t stride = (uint64_t)elem_len; /* unsigned, since allocation is what refuses overflow */
  for (int k = 0; k < rank; ++k) {
    const int64_t extent = extents ? extents[k] : 0;
    d->dim[k] = (abies_dim){1, extent, (int64_t)stride};
    stride *= (uint64_t)extent;
  }
}

/* Gives `d`, which must have room for it, an addendum. `type` may be null. */
static inline void abies_add_addendum(abies_descriptor *d, const abies_type_info *type) {
  d->extra |= ABIES_HAS_ADDENDUM;
  abies_addendum_of(d)->type_info = type;
  abies_addendum_of(d)->length = 0;
}

void abies_establish_derived(abies_descriptor *d, const abies_type_info *type, void *base, int rank,
                             const int64_t *extents, enum abies_attribute attribute);

/* Copies the descriptor, not the data. */
void abies_copy_descriptor(abies_descriptor *to, const abies_descriptor *from);

/* Visits elements in array element order, and starts again after the last, so a scalar repeats:

     abies_cursor c;
     abies_cursor_start(&c, d);
     for (int64_t n = abies_element_count(d); n > 0; --n, abies_cursor_next(&c))
       use(c.at);
*/
typedef struct abies_cursor {
  char *at;
  int64_t left;   /* elements after this one in the first dimension */
  int64_t stride; /* of the first dimension */
  const abies_dim *dim;
  int rank;
  int64_t index[ABIES_MAX_RANK]; /* from zero; the first is not kept */
  abies_dim merged; /* what `dim` points to when several dimensions are walked as one */
} abies_cursor;

/* `dim` must outlive the cursor. */
static inline void abies_cursor_start_at(abies_cursor *c, void *base, const abies_dim *dim,
                                         int rank) {
  c->at = (char *)base;
  c->left = rank > 0 ? dim[0].extent - 1 : INT64_MAX;
  c->stride = rank > 0 ? dim[0].stride : 0;
  c->dim = dim;
  c->rank = rank;
  for (int k = 1; k < rank; ++k)
    c->index[k] = 0;
}

static inline void abies_cursor_start(abies_cursor *c, const abies_descriptor *d) {
  abies_cursor_start_at(c, d->base, d->dim, d->rank);
}

/* Moves to the start of the next run along the first dimension. */
void abies_cursor_next_run(abies_cursor *c);

static inline void abies_cursor_next(abies_cursor *c) {
  if (c->left > 0) {
    --c->left;
    c->at += c->stride;
  } else {
    abies_cursor_next_run(c);
  }
}

/* The address of the element at a position, from zero, in array element order. */
char *abies_element_at(const abies_descriptor *d, int64_t position);

/* Integers and logicals of any kind. A 16-byte integer is read as its low half. */
int64_t abies_load_integer(const void *address, int64_t bytes);
void abies_store_integer(void *address, int64_t bytes, int64_t value);
bool abies_integer_fits(int64_t value, int64_t bytes);

static inline bool abies_load_logical(const void *address, int64_t bytes) {
  switch (bytes) {
  case 1:
    return *(const uint8_t *)address != 0;
  case 2:
    return *(const uint16_t *)address != 0;
  case 4:
    return *(const uint32_t *)address != 0;
  default:
    return *(const uint64_t *)address != 0;
  }
}

#endif
