/* ALL, ANY, COUNT and PARITY, all of which count true elements. */
#include "intrinsics/arguments.h"
#include "intrinsics/reduction.h"

enum operation { ALL, ANY, COUNT, PARITY };

typedef struct tally {
  abies_reduction base;
  enum operation operation;
  int64_t bytes, result_bytes;
  int64_t seen, trues;
} tally;

static void start(abies_reduction *r) {
  tally *t = (tally *)r;
  t->seen = t->trues = 0;
}

static inline int64_t count_true(const char *first, int64_t count, int64_t stride, int64_t bytes) {
  int64_t trues = 0;
  for (int64_t i = 0; i < count; ++i)
    trues += abies_load_logical(first + i * stride, bytes);
  return trues;
}

/* Counts in blocks, so that ALL and ANY stop early without a test of each element. */
static bool add(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  enum { BLOCK = 64 };
  tally *t = (tally *)r;
  for (int64_t done = 0; done < count; done += BLOCK) {
    const char *block = first + done * stride;
    const int64_t length = count - done < BLOCK ? count - done : BLOCK;
    if (t->bytes == 4 && stride == 4 && length == BLOCK)
      t->trues += count_true(block, BLOCK, 4, 4);
    else
      t->trues += count_true(block, length, stride, t->bytes);
    t->seen += length;
    if ((t->operation == ALL && t->trues < t->seen) || (t->operation == ANY && t->trues > 0))
      return false;
  }
  return true;
}

static void finish(abies_reduction *r, void *result) {
  const tally *t = (tally *)r;
  const int64_t answers[] = {[ALL] = t->trues == t->seen,
                             [ANY] = t->trues > 0,
                             [COUNT] = t->trues,
                             [PARITY] = t->trues & 1};
  abies_store_integer(result, t->result_bytes, answers[t->operation]);
}

static tally make_tally(enum operation operation, const abies_descriptor *mask,
                        int64_t result_bytes, const char *file, int line) {
  static const char *const names[] = {"ALL", "ANY", "COUNT", "PARITY"};
  return (tally){.base = {start, add, finish, names[operation], file, line, 0},
                 .operation = operation,
                 .bytes = mask->elem_len,
                 .result_bytes = result_bytes};
}

static int64_t tally_all(enum operation operation, const abies_descriptor *mask, int dim,
                         const char *file, int line) {
  int64_t result;
  tally t = make_tally(operation, mask, sizeof result, file, line);
  abies_check_whole_dim(t.base.name, dim, file, line);
  abies_reduce_all(&t.base, &result, mask, NULL);
  return result;
}

static void tally_dim(enum operation operation, abies_descriptor *result,
                      const abies_descriptor *mask, int dim, const char *file, int line) {
  tally t = make_tally(operation, mask, mask->elem_len, file, line);
  abies_reduce_dim(&t.base, result, mask, dim, NULL);
}

int64_t _FortranACount(const abies_descriptor *mask, const char *file, int32_t line, int32_t dim) {
  return tally_all(COUNT, mask, dim, file, line);
}

void _FortranACountDim(abies_descriptor *result, const abies_descriptor *mask, int32_t dim,
                       int32_t kind, const char *file, int32_t line) {
  tally t = make_tally(COUNT, mask, kind, file, line);
  abies_allocate_reduced(&t.base, result, abies_type_code(ABIES_CATEGORY_INTEGER, kind), kind, mask,
                         dim);
  abies_reduce_along(&t.base, result, mask, dim, NULL);
}

bool _FortranAAll(const abies_descriptor *mask, const char *file, int32_t line, int32_t dim) {
  return tally_all(ALL, mask, dim, file, line) != 0;
}

void _FortranAAllDim(abies_descriptor *result, const abies_descriptor *mask, int32_t dim,
                     const char *file, int32_t line) {
  tally_dim(ALL, result, mask, dim, file, line);
}

bool _FortranAAny(const abies_descriptor *mask, const char *file, int32_t line, int32_t dim) {
  return tally_all(ANY, mask, dim, file, line) != 0;
}

void _FortranAAnyDim(abies_descriptor *result, const abies_descriptor *mask, int32_t dim,
                     const char *file, int32_t line) {
  tally_dim(ANY, result, mask, dim, file, line);
}

bool _FortranAParity(const abies_descriptor *mask, const char *file, int32_t line, int32_t dim) {
  return tally_all(PARITY, mask, dim, file, line) != 0;
}

void _FortranAParityDim(abies_descriptor *result, const abies_descriptor *mask, int32_t dim,
                        const char *file, int32_t line) {
  tally_dim(PARITY, result, mask, dim, file, line);
}
