/* What C from MLIR's standard dialects calls. None of it needs threads, files or the rest of the
   runtime, and only what takes from the heap needs malloc. "abies.h" includes this. */
#ifndef ABIES_MEMREF_H
#define ABIES_MEMREF_H

/* Writes the message and aborts. With no operating system it traps, unless the program has a
   definition of its own. */
ABIES_NORETURN void abies_abort(const char *message);

static inline void abies_require(bool holds, const char *message) {
  if (!holds)
    abies_abort(message);
}

/* ---- Storage ---- */

static inline int64_t abies_multiply_sizes(int64_t left, int64_t right) {
  /* Half the range leaves room to add an alignment. */
  abies_require(left >= 0 && right >= 0 && (right == 0 || left <= INT64_MAX / 2 / right),
                "the size of a memref is negative or too large");
  return left * right;
}

static inline void *abies_alloc(int64_t bytes) {
  abies_require(bytes >= 0, "the size of a memref is negative or too large");
  const bool fits = sizeof(size_t) == sizeof bytes || bytes <= INT32_MAX;
  void *storage = fits ? abies_libc_malloc(bytes > 0 ? (size_t)bytes : 1) : NULL;
  abies_require(storage != NULL, "out of memory");
  return storage;
}

/* The first address from `storage` on that is a multiple of `alignment`, a power of two. */
static inline void *abies_align(void *storage, int64_t alignment) {
  return (char *)storage + ((0 - (uintptr_t)storage) & (uintptr_t)(alignment - 1));
}

/* As abies_scratch_take, abies_scratch_release and abies_scratch_end, for memref.alloca. No guarded
   call has to know of these blocks. */
static inline void *abies_alloca(abies_scratch *scratch, int64_t bytes) {
  if (bytes >= 0 && bytes <= ABIES_SCRATCH_BYTES - scratch->used) {
    void *storage = scratch->buffer + scratch->used;
    scratch->used += (int32_t)(bytes + 15) & ~15;
    return storage;
  }
  void **block = (void **)abies_alloc(bytes < 0 ? bytes : bytes + ABIES_BLOCK_HEADER_BYTES);
  *block = scratch->newest_block;
  scratch->newest_block = (void *)block;
  ++scratch->blocks;
  return (char *)block + ABIES_BLOCK_HEADER_BYTES;
}

static inline void abies_alloca_release(abies_scratch *scratch, int64_t mark) {
  for (; scratch->blocks > (int32_t)(mark >> 32); --scratch->blocks) {
    void *older = *(void **)scratch->newest_block;
    abies_libc_free(scratch->newest_block);
    scratch->newest_block = older;
  }
  scratch->used = (int32_t)mark;
  abies_retype(scratch->buffer);
}

static inline void abies_alloca_end(abies_scratch *scratch) { abies_alloca_release(scratch, 0); }

/* ---- Copies ---- */

/* Strides count elements. */
static inline void abies_copy_strided(void *to, const int64_t *to_strides, const void *from,
                                      const int64_t *from_strides, const int64_t *sizes,
                                      int64_t rank, int64_t element_size) {
  if (rank == 0)
    abies_move(to, from, element_size);
  for (int64_t index = 0; rank > 0 && index < sizes[0]; ++index)
    abies_copy_strided((char *)to + index * to_strides[0] * element_size, to_strides + 1,
                       (const char *)from + index * from_strides[0] * element_size,
                       from_strides + 1, sizes + 1, rank - 1, element_size);
}

/* All the numbers count bytes. */
static inline void abies_copy_runs(void *to, int64_t to_stride, const void *from,
                                   int64_t from_stride, int64_t run, int64_t total) {
  for (int64_t index = 0; run > 0 && index * run < total; ++index)
    abies_move((char *)to + index * to_stride, (const char *)from + index * from_stride,
               abies_min_i64(run, total - index * run));
}

/* These change the struct of an unranked memref: to a packed copy on the heap, or to `rank` sizes
   that are read `stride` bytes apart as integers of `width` bytes. */
void abies_clone_unranked(void *memref, int64_t element_size);
void abies_reshape_unranked(void *memref, const void *sizes, int64_t width, int64_t stride,
                            int64_t rank);

/* ---- Atomic updates, by the bits of an element. Other compilers have no threads to fear. ---- */

#if ABIES_GNU_C
#define ABIES_ATOMIC_READ(element, seen) __atomic_load(element, seen, __ATOMIC_RELAXED)
#define ABIES_ATOMIC_REPLACE(element, seen, wanted)                                                \
  __atomic_compare_exchange(element, seen, wanted, false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED)
#else
#define ABIES_ATOMIC_READ(element, seen) ((void)(*(seen) = *(element)))
#define ABIES_ATOMIC_REPLACE(element, seen, wanted) (*(element) = *(wanted), true)
#endif

/* ---- Floats of eight bits, which are computed with as float ---- */

/* How a format encodes what is not a finite number, if it has a sign at all. */
enum abies_float8_style {
  ABIES_FLOAT8_IEEE,
  ABIES_FLOAT8_NAN_IS_ALL_ONES,
  ABIES_FLOAT8_NAN_IS_NEGATIVE_ZERO,
  ABIES_FLOAT8_EXPONENT_ONLY
};

float abies_float8_to_float(uint8_t bits, int fraction_bits, int bias, int style);
uint8_t abies_float8_from_double(double x, int fraction_bits, int bias, int style);

/* ---- vector.print ---- */

void abies_print_text(const char *text);
void abies_print_signed(int64_t value);
void abies_print_unsigned(uint64_t value);
void abies_print_float(double value);

#endif
