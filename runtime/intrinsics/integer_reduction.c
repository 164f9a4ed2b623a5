/* SUM, PRODUCT, IALL, IANY and IPARITY of integers. */
#include "intrinsics/integer_reduction.h"

#include "intrinsics/arguments.h"
#include "intrinsics/kinds.h"
#include "intrinsics/reduction.h"

#include <string.h>

enum operation { SUM, PRODUCT, IALL, IANY, IPARITY };

typedef struct fold {
  abies_reduction base;
  enum operation operation;
  size_t bytes;
  unsigned char value[16];
} fold;

static void fold_all(enum operation operation, void *result, const abies_descriptor *array, int dim,
                     const abies_descriptor *mask, const char *file, int line);

#define KIND 1
#include "intrinsics/integer_reduction.inc"
#define KIND 2
#include "intrinsics/integer_reduction.inc"
#define KIND 4
#include "intrinsics/integer_reduction.inc"
#define KIND 8
#include "intrinsics/integer_reduction.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/integer_reduction.inc"
#endif

static void start(abies_reduction *r) {
  fold *f = (fold *)r;
  memset(f->value, f->operation == IALL ? 0xff : 0, sizeof f->value);
  f->value[0] |= f->operation == PRODUCT;
}

static void finish(abies_reduction *r, void *result) {
  memcpy(result, ((fold *)r)->value, ((fold *)r)->bytes);
}

static fold make_fold(enum operation operation, const abies_descriptor *array, const char *file,
                      int line) {
  static const char *const names[] = {"SUM", "PRODUCT", "IALL", "IANY", "IPARITY"};
  fold f = {{start, NULL, finish, names[operation], file, line, 0},
            operation,
            (size_t)array->elem_len,
            {0}};
  switch (array->elem_len) {
  case 1:
    f.base.add = fold1;
    break;
  case 2:
    f.base.add = fold2;
    break;
  case 4:
    f.base.add = fold4;
    break;
  case 8:
    f.base.add = fold8;
    break;
#if ABIES_HAS_INTEGER16
  case 16:
    f.base.add = fold16;
    break;
#endif
  default:
    abies_unsupported_type(names[operation], array, file, line);
  }
  return f;
}

static void fold_all(enum operation operation, void *result, const abies_descriptor *array, int dim,
                     const abies_descriptor *mask, const char *file, int line) {
  fold f = make_fold(operation, array, file, line);
  abies_check_whole_dim(f.base.name, dim, file, line);
  abies_reduce_all(&f.base, result, array, mask);
}

static void fold_dim(enum operation operation, abies_descriptor *result,
                     const abies_descriptor *array, int dim, const abies_descriptor *mask,
                     const char *file, int line) {
  fold f = make_fold(operation, array, file, line);
  abies_reduce_dim(&f.base, result, array, dim, mask);
}

void abies_integer_sum_dim(abies_descriptor *result, const abies_descriptor *array, int dim,
                           const abies_descriptor *mask, const char *file, int line) {
  fold_dim(SUM, result, array, dim, mask, file, line);
}

void abies_integer_product_dim(abies_descriptor *result, const abies_descriptor *array, int dim,
                               const abies_descriptor *mask, const char *file, int line) {
  fold_dim(PRODUCT, result, array, dim, mask, file, line);
}

void _FortranAIAllDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                      const char *file, int32_t line, const abies_descriptor *mask) {
  fold_dim(IALL, result, array, dim, mask, file, line);
}

void _FortranAIAnyDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                      const char *file, int32_t line, const abies_descriptor *mask) {
  fold_dim(IANY, result, array, dim, mask, file, line);
}

void _FortranAIParityDim(abies_descriptor *result, const abies_descriptor *array, int32_t dim,
                         const char *file, int32_t line, const abies_descriptor *mask) {
  fold_dim(IPARITY, result, array, dim, mask, file, line);
}
