/* Memrefs whose rank is known only at run time. Each element type has a struct of its own, so these
   copy it as bytes. */
#include "include/abies.h"

enum { MOST_DIMENSIONS = 15 };

typedef struct unranked {
  ABIES_SLOT(void *, allocated);
  ABIES_SLOT(char *, aligned);
  int64_t offset, sizes[MOST_DIMENSIONS], strides[MOST_DIMENSIONS], rank;
} unranked;

/* As llvm.emit_c_interface passes one: the descriptor has just `rank` sizes and strides. */
typedef struct exported {
  int64_t rank;
  ABIES_SLOT(char *, descriptor);
} exported;

/* Generated C declares these two itself. The descriptor of a result is on the heap. */
void abies_export_unranked(void *to, void *from, bool is_result);
void abies_import_unranked(void *to, void *from, bool is_result);

static void check_rank(int64_t rank) {
  abies_require(rank >= 0 && rank <= MOST_DIMENSIONS,
                "an unranked memref has room for 15 dimensions");
}

/* Gives it row-major strides, and returns its count of elements. */
static int64_t pack(unranked *memref) {
  int64_t count = 1;
  memref->offset = 0;
  for (int64_t dimension = memref->rank; dimension-- > 0;) {
    memref->strides[dimension] = count;
    count = abies_multiply_sizes(count, memref->sizes[dimension]);
  }
  return count;
}

void abies_clone_unranked(void *memref, int64_t element_size) {
  unranked source, copy;
  abies_move(&source, memref, sizeof source);
  copy = source;
  copy.allocated = copy.aligned = abies_alloc(abies_multiply_sizes(pack(&copy), element_size));
  abies_copy_strided(copy.aligned, copy.strides, source.aligned + source.offset * element_size,
                     source.strides, source.sizes, source.rank, element_size);
  abies_move(memref, &copy, sizeof copy);
}

void abies_reshape_unranked(void *memref, const void *sizes, int64_t width, int64_t stride,
                            int64_t rank) {
  unranked view;
  check_rank(rank);
  abies_move(&view, memref, sizeof view);
  view.rank = rank;
  for (int64_t dimension = 0; dimension < rank; ++dimension) {
    view.sizes[dimension] = 0;
    abies_move(&view.sizes[dimension], (const char *)sizes + dimension * stride,
               abies_min_i64(width, sizeof(int64_t)));
  }
  pack(&view);
  abies_move(memref, &view, sizeof view);
}

/* An argument's descriptor takes the place of the struct that it is made from. */
void abies_export_unranked(void *to, void *from, bool is_result) {
  unranked source;
  abies_move(&source, from, sizeof source);
  const int64_t list = source.rank * (int64_t)sizeof(int64_t);
  const int64_t front = (int64_t)offsetof(unranked, sizes) + list;
  const exported result = {source.rank, is_result ? abies_alloc(front + list) : from};
  abies_move(result.descriptor, &source, front);
  abies_move(result.descriptor + front, source.strides, list);
  abies_move(to, &result, sizeof result);
}

void abies_import_unranked(void *to, void *from, bool is_result) {
  exported source;
  abies_move(&source, from, sizeof source);
  check_rank(source.rank);
  unranked result = {.rank = source.rank};
  const int64_t list = source.rank * (int64_t)sizeof(int64_t);
  const int64_t front = (int64_t)offsetof(unranked, sizes) + list;
  abies_move(&result, source.descriptor, front);
  abies_move(result.strides, source.descriptor + front, list);
  abies_move(to, &result, sizeof result);
  if (is_result)
    abies_libc_free(source.descriptor);
}
