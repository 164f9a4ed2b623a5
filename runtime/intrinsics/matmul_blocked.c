/* MATMUL of REAL(4) and REAL(8), blocked for the caches and the vector registers. */
#include "intrinsics/kinds.h"
#include "intrinsics/matmul.h"

#include <stdlib.h>
#include <string.h>

/* A block of a fits the second-level cache, and four columns of b of its depth fit the first. */
enum { TILE_COLUMNS = 4, TALLEST_TILE = 16, BLOCK_ROWS = 96, BLOCK_DEPTH = 256, CACHE_LINE = 64 };

static inline int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

#define VECTOR_BYTES 16
#define TARGET
#define KIND 4
#include "intrinsics/matmul_blocked.inc"
#define KIND 8
#include "intrinsics/matmul_blocked.inc"
#undef VECTOR_BYTES
#undef TARGET

/* Most x86-64 processors have vectors twice as wide as compilers assume. Fused multiply-add is left
   out, so that results are the same on all of them. */
#if ABIES_GNU_C && defined(__x86_64__) && defined(__linux__)
#define VECTOR_BYTES 32
#define TARGET __attribute__((__target__("avx")))
#define KIND 4
#include "intrinsics/matmul_blocked.inc"
#define KIND 8
#include "intrinsics/matmul_blocked.inc"
#include <cpuid.h>

/* __builtin_cpu_supports would need a variable of libgcc, which not every toolchain has. */
static bool detect_avx(void) {
  enum { SAVES_SSE_AND_AVX = 6 };
  unsigned a, b, c, d;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_AVX) || !(c & bit_OSXSAVE))
    return false;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  return (a & SAVES_SSE_AND_AVX) == SAVES_SSE_AND_AVX;
}

static bool has_avx(void) {
  static int known_bytes;
  int bytes = __atomic_load_n(&known_bytes, __ATOMIC_RELAXED);
  if (bytes == 0) {
    bytes = detect_avx() ? 32 : 16;
    __atomic_store_n(&known_bytes, bytes, __ATOMIC_RELAXED);
  }
  return bytes == 32;
}

#define WIDEST(name) (has_avx() ? name##_32 : name##_16)
#else
#define WIDEST(name) name##_16
#endif

static bool suits_vector_loop(const abies_product *p) {
  return p->n == 1 && p->a_row_step == 1 && p->m >= 8;
}

/* Returns memory for a packed block of a, or null if blocking would not pay or there is none. */
static void *allocate_block(const abies_product *p, size_t element_bytes) {
  if (p->m < 4 || p->n < 3 || p->m * p->n * p->k < 500)
    return NULL;
  const int64_t rows = least(p->m + TALLEST_TILE, BLOCK_ROWS);
  return malloc((size_t)(rows * least(p->k, BLOCK_DEPTH)) * element_bytes + CACHE_LINE);
}

static void *aligned(void *memory) { return (char *)memory + (0 - (uintptr_t)memory) % CACHE_LINE; }

void abies_multiply_real4(const abies_product *p) {
  void *block = allocate_block(p, sizeof(float));
  if (block)
    WIDEST(multiply4)(p, aligned(block));
  else if (suits_vector_loop(p))
    WIDEST(multiply_vector4)(p);
  else if (p->m == 1 && p->n >= 4)
    WIDEST(multiply_row4)(p);
  else
    abies_multiply_plainly(p, ABIES_REAL4);
  free(block);
}

void abies_multiply_real8(const abies_product *p) {
  void *block = allocate_block(p, sizeof(double));
  if (block)
    WIDEST(multiply8)(p, aligned(block));
  else if (suits_vector_loop(p))
    WIDEST(multiply_vector8)(p);
  else if (p->m == 1 && p->n >= 4)
    WIDEST(multiply_row8)(p);
  else
    abies_multiply_plainly(p, ABIES_REAL8);
  free(block);
}
