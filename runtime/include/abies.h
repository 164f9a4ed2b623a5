/* What generated C includes: the operations that C has no plain spelling for. It declares nothing
   of the C library, so a program's own names cannot clash with it. */
#ifndef ABIES_H
#define ABIES_H

/* The x87's extra precision would make results depend on what the compiler keeps in registers. */
#if defined(__i386__) && !defined(__SSE2_MATH__) && defined(__GNUC__) && !defined(__clang__) &&    \
    !defined(__TINYC__) && !defined(ABIES_ALLOW_X87)
#pragma GCC target("sse2", "fpmath=sse")
#endif

#include "abies_arithmetic.h"
#include "abies_blocks.h"
#include "abies_type_info.h"

/* These would report the Fortran's own habits, or ones that keep its meaning, as faults of the C.
 */
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Walign-mismatch"             /* of the abies_any_ types */
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical" /* both sides are evaluated */
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration" /* by BIND(C) */
#pragma clang diagnostic ignored "-Wmissing-braces"
#pragma clang diagnostic ignored "-Wmissing-field-initializers" /* {0} inside other braces */
#pragma clang diagnostic ignored "-Wsometimes-uninitialized"
#pragma clang diagnostic ignored "-Wtautological-compare"
#pragma clang diagnostic ignored "-Wtype-limits"
#pragma clang diagnostic ignored "-Wunused-but-set-variable"
#pragma clang diagnostic ignored "-Wunterminated-string-initialization"
#elif ABIES_GNU_C
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wbuiltin-declaration-mismatch"
#pragma GCC diagnostic ignored "-Wfree-nonheap-object" /* it misreads abies_release_unless_buffer  \
                                                        */
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wstringop-overread" /* on paths that a trimmed length rules out   \
                                                      */
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC diagnostic ignored "-Wrestrict" /* one variable for two arguments that are only read   \
                                             */
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunterminated-string-initialization"
#endif

/* Generated C declares the functions of libm itself, but Microsoft's library for x64 has these two
   only inside <math.h>. */
#ifdef _MSC_VER
float _hypotf(float x, float y);
static inline float abies_fabsf(float x) {
  return abies_real4_from_bits((uint32_t)abies_bits_of_f32(x) & INT32_MAX);
}
static inline float abies_hypotf(float x, float y) { return _hypotf(x, y); }
#define fabsf abies_fabsf
#define hypotf abies_hypotf
#endif

/* MinGW-w64's hypotl gives zero for the smallest numbers. */
#ifdef __MINGW32__
static inline long double abies_hypotl(long double x, long double y) {
  const long double limit = LDBL_MIN / LDBL_EPSILON;
  const bool is_tiny =
      ABIES_IS_LESS(__builtin_fabsl(x), limit) && ABIES_IS_LESS(__builtin_fabsl(y), limit);
  return is_tiny ? __builtin_hypotl(x / limit, y / limit) * limit : __builtin_hypotl(x, y);
}
#define hypotl abies_hypotl
#endif

/* ---- Storage that may be seen as several types: COMMON, EQUIVALENCE and TRANSFER ---- */

typedef int16_t ABIES_ANYWHERE abies_any_int16;
typedef int32_t ABIES_ANYWHERE abies_any_int32;
typedef int64_t ABIES_ANYWHERE abies_any_int64;
typedef uint16_t ABIES_ANYWHERE abies_any_uint16;
typedef uint32_t ABIES_ANYWHERE abies_any_uint32;
typedef uint64_t ABIES_ANYWHERE abies_any_uint64;
typedef float ABIES_ANYWHERE abies_any_float;
typedef double ABIES_ANYWHERE abies_any_double;
#if ABIES_HAS_INTEGER16
typedef abies_int128 ABIES_ANYWHERE abies_any_int128;
typedef abies_uint128 ABIES_ANYWHERE abies_any_uint128;
#endif
#if ABIES_HAS_REAL10
typedef abies_real10 ABIES_ANYWHERE abies_any_real10;
#endif
#if ABIES_HAS_REAL16
typedef abies_real16 ABIES_ANYWHERE abies_any_real16;
#endif

/* Stands on each side of a call that sees `storage` as another type than its caller does. */
static inline void abies_retype(const void *storage) { ABIES_BARRIER(storage); }

/* In a loop that GCC may vectorize wrongly. */
static inline void abies_keep_scalar(void) {
#if ABIES_GNU_C && !defined(__clang__)
  __asm__ __volatile__("");
#endif
}

/* The same procedure, with its declared type forgotten. */
static inline abies_procedure abies_any_procedure(abies_procedure procedure) {
  const volatile abies_procedure hidden = procedure;
  return hidden;
}

/* Calls a function that has a name from the C library, but that the program may define itself. */
#if ABIES_GNU_C
#define ABIES_NO_BUILTIN(f) ((__typeof__(f) *)abies_any_procedure((abies_procedure)(f)))
#else
#define ABIES_NO_BUILTIN(f) f
#endif

/* Follows the definition of a COMMON block in a file that is translated apart. Most linkers take
   the largest size. WebAssembly's and tcc's take the first, so there two sizes are an error: the
   former drops all but one of the groups that have the same name, and then sees the symbol twice.
 */
#if defined(__wasm__) && !defined(ABIES_NO_COMMON_CHECK)
#define ABIES_COMMON_SIZE(name, size)                                                              \
  ABIES_DEFINE_IN_GROUP("COMMON_block_" #name "_has_two_sizes", #name "." #size)
#define ABIES_DEFINE_IN_GROUP(symbol, group)                                                       \
  __asm__(".section .rodata." symbol ",\"G\",@," group ",comdat\n"                                 \
          ".globl " symbol "\n.hidden " symbol "\n" symbol ":\n.int8 0\n.size " symbol             \
          ", 1\n.text")
#elif defined(__TINYC__)
#define ABIES_COMMON_SIZE(name, size)                                                              \
  ABIES_SHARED int64_t name##_SIZE = size;                                                         \
  ABIES_AT_LOAD(name##_CHECK) {                                                                    \
    abies_assert(name##_SIZE >= size, "COMMON block " #name " has two sizes");                     \
  }                                                                                                \
  extern int64_t name##_SIZE
#else
#define ABIES_COMMON_SIZE(name, size) ABIES_STATIC_ASSERT(sizeof name >= (size), #name)
#endif

/* ---- Positions and literals ---- */

/* The file and the line of a statement, as two arguments. A file defines its own ABIES_SOURCE. */
#define ABIES_AT(line) ABIES_SOURCE, line
/* The address and the length of a literal, as two arguments. */
#define ABIES_STR(literal) literal, sizeof(literal) - 1

/* ---- Repeated initial values. The longest runs are filled in by ABIES_AT_LOAD instead. ---- */

#define ABIES_TIMES_10(...)                                                                        \
  __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__,       \
      __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define ABIES_TIMES_100(...) ABIES_TIMES_10(ABIES_TIMES_10(__VA_ARGS__))
#define ABIES_TIMES_1000(...) ABIES_TIMES_10(ABIES_TIMES_100(__VA_ARGS__))
#define ABIES_TIMES_10000(...) ABIES_TIMES_10(ABIES_TIMES_1000(__VA_ARGS__))
#define ABIES_TIMES_100000(...) ABIES_TIMES_10(ABIES_TIMES_10000(__VA_ARGS__))
#define ABIES_TIMES_1000000(...) ABIES_TIMES_10(ABIES_TIMES_100000(__VA_ARGS__))

/* ---- Failure ---- */

ABIES_NORETURN void abies_stop_with(const char *message);
ABIES_NORETURN void abies_out_of_memory(int64_t bytes);

ABIES_NORETURN static inline void abies_unreachable(void) {
  abies_stop_with("reached code that cannot be reached");
}

static inline void abies_assert(bool holds, const char *message) {
  if (!holds)
    abies_stop_with(message);
}

/* ALLOCATE and DEALLOCATE without STAT=. */
ABIES_NORETURN void abies_fail_allocation(bool is_allocated, const char *file, int32_t line);

static inline void abies_check_allocate(bool is_allocated, const char *file, int32_t line) {
  if (is_allocated)
    abies_fail_allocation(is_allocated, file, line);
}

static inline void abies_check_deallocate(bool is_allocated, const char *file, int32_t line) {
  if (!is_allocated)
    abies_fail_allocation(is_allocated, file, line);
}

/* ---- What a guarded call frees if the Fortran stops, under --guarded ---- */

void abies_hold_storage(void *storage);
/* These two first make it hold nothing. Their argument is a descriptor. */
void abies_hold_variable(void *variable, bool owns_components);
void abies_hold_records(const void *records);
/* Ends the hold on a variable, on records or on storage, by its address. */
void abies_let_go(const void *object);
/* Just before a STOP or an ERROR STOP. */
void abies_locate_stop(const char *file, int32_t line);
/* After the records have been moved elsewhere. */
void abies_clear_records(const void *records);

/* Before storage that came from a variable is freed. */
static inline void abies_disown(void *variable, const void *storage) {
  if (((abies_descriptor *)variable)->base == storage)
    ((abies_descriptor *)variable)->base = NULL;
}

/* Holds storage unless it is already the variable's, or is the frame's buffer. */
static inline void abies_hold_unless(void *storage, const void *owned) {
  if (storage != owned)
    abies_hold_storage(storage);
}

/* ---- The GNU procedures to which flang passes no length ---- */

int32_t abies_chdir(const char *path, int64_t length);
void abies_perror(const char *text, int64_t length);

/* ---- Memory. A size that is not positive means nothing at all. ---- */

#if ABIES_GNU_C
#define abies_libc_memmove __builtin_memmove
#define abies_libc_memset __builtin_memset
#else
void abies_libc_memmove(void *to, const void *from, size_t bytes);
void abies_libc_memset(void *to, int byte, size_t bytes);
#endif

static inline void *abies_heap_take(int64_t bytes) {
  const bool fits = sizeof(size_t) == sizeof bytes || bytes <= INT32_MAX;
  void *storage = fits ? abies_take_block(bytes > 0 ? (size_t)bytes : 1) : NULL;
  if (!storage)
    abies_out_of_memory(bytes);
  return storage;
}

static inline void abies_heap_release(void *storage) { abies_release_block(storage); }

/* A temporary array goes in the caller's buffer if it fits. */
static inline void *abies_buffer_or_heap(void *buffer, int64_t room, int64_t bytes) {
  return bytes <= room ? buffer : abies_heap_take(bytes);
}

static inline void abies_release_unless_buffer(void *storage, void *buffer) {
  if (storage != buffer)
    abies_heap_release(storage);
}

/* Part of the stored format: EmitC text from 0.1.0 calls it. */
static inline void *abies_reuse_or_take(void *old, bool has_the_shape, int64_t bytes) {
  return old && has_the_shape ? old : abies_heap_take(bytes);
}

static inline void abies_prefetch(const void *address) { ABIES_PREFETCH(address); }

static inline void abies_move(void *to, const void *from, int64_t bytes) {
  if (bytes > 0)
    abies_libc_memmove(to, from, (size_t)bytes);
}

static inline void abies_fill(void *to, int byte, int64_t bytes) {
  if (bytes > 0)
    abies_libc_memset(to, byte, (size_t)bytes);
}

/* Copies the first of `count` elements to the others. */
static inline void abies_repeat(void *elements, int64_t size, int64_t count) {
  for (int64_t done = 1; done < count; done *= 2)
    abies_move((char *)elements + done * size, elements, abies_min_i64(done, count - done) * size);
}

/* ---- Automatic arrays ----

   A procedure that has any keeps one abies_scratch. Small arrays come from its buffer and large
   ones from the heap; either kind is released back to a mark, or when the procedure returns. */

enum { ABIES_SCRATCH_BYTES = 1024 };

typedef struct abies_scratch {
  ABIES_ALIGNED(16) unsigned char buffer[ABIES_SCRATCH_BYTES];
  void *newest_block;
  int32_t used, blocks;
} abies_scratch;

/* Each block starts with a link to the one before. These return the newest that is left. */
void *abies_push_block(void *newest, int64_t bytes);
void *abies_pop_blocks(void *newest, int32_t count);
enum { ABIES_BLOCK_HEADER_BYTES = 16 };

static inline void abies_scratch_begin(abies_scratch *scratch) {
  scratch->newest_block = NULL;
  scratch->used = scratch->blocks = 0;
}

static inline void *abies_scratch_take(abies_scratch *scratch, int64_t bytes) {
  if (bytes <= ABIES_SCRATCH_BYTES - scratch->used) {
    void *storage = scratch->buffer + scratch->used;
    scratch->used += bytes > 0 ? (int32_t)(bytes + 15) & ~15 : 0;
    return storage;
  }
  ++scratch->blocks;
  scratch->newest_block = abies_push_block(scratch->newest_block, bytes);
  return (char *)scratch->newest_block + ABIES_BLOCK_HEADER_BYTES;
}

static inline int64_t abies_scratch_mark(const abies_scratch *scratch) {
  return (int64_t)scratch->blocks << 32 | scratch->used;
}

static inline void abies_scratch_release(abies_scratch *scratch, int64_t mark) {
  const int32_t blocks = (int32_t)(mark >> 32);
  /* An earlier mark may have been released already. */
  if (scratch->blocks > blocks) {
    scratch->newest_block = abies_pop_blocks(scratch->newest_block, scratch->blocks - blocks);
    scratch->blocks = blocks;
  }
  scratch->used = abies_min_i32(scratch->used, (int32_t)mark);
  /* What comes next may put another type in the same bytes. */
  abies_retype(scratch->buffer);
}

static inline void abies_scratch_end(abies_scratch *scratch) { abies_scratch_release(scratch, 0); }

/* ---- MATMUL ---- */

/* Strides are in bytes. */
typedef struct abies_strided_matrix {
  void *first;
  int64_t row_stride, column_stride;
} abies_strided_matrix;

/* c = a b, where a is m by k and b is k by n. The type is ABIES_REAL4 or ABIES_REAL8. */
void abies_multiply_matrices(int type, int64_t m, int64_t n, int64_t k, abies_strided_matrix c,
                             abies_strided_matrix a, abies_strided_matrix b);

/* ---- Characters ---- */

/* -1, 0 or 1, as if the shorter string were padded with blanks. */
int8_t abies_compare_long_text(const char *a, int64_t a_length, const char *b, int64_t b_length);

static inline int8_t abies_compare_text(const char *a, int64_t a_length, const char *b,
                                        int64_t b_length) {
  if (a_length > 0 && b_length > 0 && *a != *b)
    return (unsigned char)*a < (unsigned char)*b ? -1 : 1;
  return a_length == 1 && b_length == 1 ? 0 : abies_compare_long_text(a, a_length, b, b_length);
}

/* The kinds are sizes in bytes. */
void abies_convert_characters(void *to, int to_kind, const void *from, int from_kind,
                              int64_t count);

/* ---- Descriptors and dynamic types ---- */

enum abies_new_bounds { ABIES_KEEP_BOUNDS, ABIES_BOUNDS_FROM_ONE, ABIES_BOUNDS_FROM_ZERO };

/* For descriptors whose rank is known only at run time. `type`, unless null, replaces the dynamic
   type. */
void abies_copy_any_rank(void *to, const void *from);
void abies_rebox(void *to, const void *from, const abies_type_info *type, int attribute,
                 int bounds);

/* Returns `original` if it is absent or contiguous, and otherwise describes a copy in `storage`. */
const void *abies_repack(void *storage, const void *original, bool first_dimension_only,
                         bool copies);
void abies_undo_repack(const void *packed, const void *original, bool copies);

static inline const abies_type_info *abies_dynamic_type(const abies_descriptor *object) {
  const abies_type_info *type = NULL;
  if (object->extra & ABIES_HAS_ADDENDUM)
    abies_move((void *)&type, &object->dim[object->rank], sizeof(void *));
  return type;
}

static inline bool abies_is_assumed_size(const abies_descriptor *array) {
  return array->rank > 0 && array->dim[array->rank - 1].extent == -1;
}

static inline int64_t abies_box_total_elements(const abies_descriptor *array) {
  int64_t count = 1;
  for (int dimension = 0; dimension < array->rank; ++dimension)
    count *= array->dim[dimension].extent;
  return count;
}

static inline bool abies_is_contiguous_box(const abies_descriptor *array,
                                           bool first_dimension_only) {
  const int rank = first_dimension_only && array->rank > 1 ? 1 : array->rank;
  int64_t bytes = array->elem_len;
  bool is_packed = true;
  for (int dimension = 0; dimension < rank; ++dimension) {
    is_packed &= array->dim[dimension].stride == bytes || array->dim[dimension].extent == 1;
    bytes *= array->dim[dimension].extent;
  }
  return is_packed || bytes == 0;
}

static inline int64_t abies_size_of_type(const abies_type_info *type) {
  return type ? type->size : 0;
}

/* TYPE IS. */
static inline bool abies_type_is(const abies_type_info *type, const abies_type_info *wanted) {
  return type == wanted;
}

/* CLASS IS: whether `type`, which may be null, is `ancestor` or extends it. */
bool abies_type_extends(const abies_type_info *type, const abies_type_info *ancestor);

/* ---- Internal procedures as arguments ----

   A pool is a fixed number of functions, each of which calls one internal procedure with the host
   variables that its slot points to. An activation of the host borrows a slot until it returns. */

typedef struct abies_closure_pool {
  void **hosts;
  int *used;
  const abies_procedure *functions;
  int size;
  const char *name;
} abies_closure_pool;

abies_procedure abies_closure_bind(const abies_closure_pool *pool, void *host);
void abies_closure_release(const abies_closure_pool *pool, const void *host);

/* These apply `f` to a name and a number for each slot. */
#define ABIES_SLOTS_4(f, name, n)                                                                  \
  f(name##0, 4 * (n)) f(name##1, 4 * (n) + 1) f(name##2, 4 * (n) + 2) f(name##3, 4 * (n) + 3)
#define ABIES_SLOTS_16(f, name, n)                                                                 \
  ABIES_SLOTS_4(f, name##0, 4 * (n))                                                               \
  ABIES_SLOTS_4(f, name##1, 4 * (n) + 1)                                                           \
  ABIES_SLOTS_4(f, name##2, 4 * (n) + 2) ABIES_SLOTS_4(f, name##3, 4 * (n) + 3)
#define ABIES_SLOTS_64(f, name, n)                                                                 \
  ABIES_SLOTS_16(f, name##0, 4 * (n))                                                              \
  ABIES_SLOTS_16(f, name##1, 4 * (n) + 1)                                                          \
  ABIES_SLOTS_16(f, name##2, 4 * (n) + 2) ABIES_SLOTS_16(f, name##3, 4 * (n) + 3)
#define ABIES_SLOTS_256(f, name, n)                                                                \
  ABIES_SLOTS_64(f, name##0, 4 * (n))                                                              \
  ABIES_SLOTS_64(f, name##1, 4 * (n) + 1)                                                          \
  ABIES_SLOTS_64(f, name##2, 4 * (n) + 2) ABIES_SLOTS_64(f, name##3, 4 * (n) + 3)
#define ABIES_SLOTS_1024(f, name, n)                                                               \
  ABIES_SLOTS_256(f, name##0, 4 * (n))                                                             \
  ABIES_SLOTS_256(f, name##1, 4 * (n) + 1)                                                         \
  ABIES_SLOTS_256(f, name##2, 4 * (n) + 2) ABIES_SLOTS_256(f, name##3, 4 * (n) + 3)

#define ABIES_THUNK_ADDRESS(name, slot) (abies_procedure) name,

/* ABIES_THUNK(name, slot) must define one function of the pool. */
#define ABIES_CLOSURE_POOL(pool, size)                                                             \
  static int pool##_used;                                                                          \
  static void *pool##_hosts[size];                                                                 \
  ABIES_SLOTS_##size(ABIES_THUNK, pool##_, 0) static const abies_procedure pool##_functions[] = {  \
      ABIES_SLOTS_##size(ABIES_THUNK_ADDRESS, pool##_, 0)};                                        \
  static const abies_closure_pool pool = {pool##_hosts, &pool##_used, pool##_functions, size, #pool}

#include "abies_allocation.h"
#include "abies_assignment.h"
#include "abies_checks.h"
#include "abies_descriptors.h"
#include "abies_memref.h"
#include "abies_openmp.h"

#endif
