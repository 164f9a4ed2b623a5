/* REDUCE. Elements are always combined in order, so ORDERED= changes nothing. */
#include "intrinsics/reduce.h"

#include "core/unwind.h"
#include "intrinsics/arguments.h"
#include "intrinsics/kinds.h"
#include "memory/copy.h"
#include "memory/derived.h"

#include <stdlib.h>

static bool value_is_temporary(const folder *f) {
  return f->value == f->temporaries[0] || f->value == f->temporaries[1];
}

static abies_descriptor *describe(abies_descriptor_storage *storage, const folder *f,
                                  const void *value) {
  abies_establish_derived(abies_view(storage), abies_type_info_of(f->array), (void *)value, 0, NULL,
                          ABIES_OTHER);
  return abies_view(storage);
}

static void start(abies_reduction *r) { ((folder *)r)->value = NULL; }

static bool add(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  folder *f = (folder *)r;
  int64_t i = 0;
  if (!f->value)
    f->value = first + i++ * stride;
  for (; i < count; ++i) {
    char *next = f->temporaries[f->value == f->temporaries[0]];
    f->combine(f, next, f->value, first + i * stride);
    abies_descriptor_storage storage;
    if (abies_type_info_of(f->array) && value_is_temporary(f))
      abies_release_components(describe(&storage, f, f->value));
    f->value = next;
  }
  return true;
}

static void finish(abies_reduction *r, void *result) {
  const folder *f = (folder *)r;
  if (!f->value && !f->identity)
    abies_crash(r->file, r->line, "REDUCE: there are no elements and no IDENTITY=");
  abies_copy_element(result, f->value ? f->value : f->identity, f->array->elem_len);
  abies_descriptor_storage storage;
  if (abies_type_info_of(f->array) && !value_is_temporary(f))
    abies_clone_components(describe(&storage, f, result), r->file, r->line);
}

static folder make_folder(combiner *combine, PARAMETERS) {
  (void)dim, (void)mask, (void)ordered;
  const size_t bytes = (size_t)array->elem_len;
  /* The operation may stop. The second temporary is aligned as the first. */
  const size_t step = (bytes / 16 + 1) * 16;
  char *temporaries = abies_malloc(2 * step, file, line);
  abies_hold_storage(temporaries);
  return (folder){.base = {start, add, finish, "REDUCE", file, line, 0},
                  .combine = combine,
                  .operation = operation,
                  .array = array,
                  .identity = identity,
                  .temporaries = {temporaries, temporaries + step}};
}

void abies_fold_all(combiner *combine, void *result, PARAMETERS) {
  abies_check_whole_dim("REDUCE", dim, file, line);
  folder f = make_folder(combine, ARGUMENTS);
  abies_reduce_all(&f.base, result, array, mask);
  abies_let_go(f.temporaries[0]);
  free(f.temporaries[0]);
}

void abies_fold_dim(combiner *combine, abies_descriptor *result, PARAMETERS) {
  folder f = make_folder(combine, ARGUMENTS);
  abies_reduce_dim(&f.base, result, array, dim, mask);
  abies_let_go(f.temporaries[0]);
  free(f.temporaries[0]);
}

#define CATEGORY Integer
#define VALUE INTEGER
#define RESULT INTEGER
#define KIND 1
#include "intrinsics/reduce.inc"
#define KIND 2
#include "intrinsics/reduce.inc"
#define KIND 4
#include "intrinsics/reduce.inc"
#define KIND 8
#include "intrinsics/reduce.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/reduce.inc"
#endif
#undef CATEGORY
#undef VALUE
#undef RESULT

#define CATEGORY Unsigned
#define VALUE UNSIGNED
#define RESULT INTEGER
#define KIND 1
#include "intrinsics/reduce.inc"
#define KIND 2
#include "intrinsics/reduce.inc"
#define KIND 4
#include "intrinsics/reduce.inc"
#define KIND 8
#include "intrinsics/reduce.inc"
#if ABIES_HAS_INTEGER16
#define KIND 16
#include "intrinsics/reduce.inc"
#endif
#undef CATEGORY
#undef VALUE
#undef RESULT

#define CATEGORY Logical
#define VALUE INTEGER
#define RESULT bool
#define KIND 1
#include "intrinsics/reduce.inc"
#define KIND 2
#include "intrinsics/reduce.inc"
#define KIND 4
#include "intrinsics/reduce.inc"
#define KIND 8
#include "intrinsics/reduce.inc"
#undef CATEGORY
#undef VALUE
#undef RESULT

#define CATEGORY Real
#define VALUE REAL
#define RESULT REAL
#define KIND 4
#include "intrinsics/reduce.inc"
#define KIND 8
#include "intrinsics/reduce.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/reduce.inc"
#endif
#undef CATEGORY
#undef VALUE
#undef RESULT

#define CATEGORY Complex
#define VALUE COMPLEX
#define KIND 4
#include "intrinsics/reduce.inc"
#define KIND 8
#include "intrinsics/reduce.inc"
#if ABIES_HAS_REAL10
#define KIND 10
#include "intrinsics/reduce.inc"
#endif
#undef CATEGORY
#undef VALUE

static void combine_characters(const folder *f, void *result, const void *x, const void *y) {
  typedef void operation(void *, size_t, void *, void *, size_t, size_t);
  const size_t length = (size_t)(f->array->elem_len / abies_kind_of(f->array->type));
  ((operation *)f->operation)(result, length, (void *)x, (void *)y, length, length);
}

static void combine_derived(const folder *f, void *result, const void *x, const void *y) {
  ((void (*)(void *, void *, void *))f->operation)(result, (void *)x, (void *)y);
}

void _FortranAReduceChar1(void *result, PARAMETERS) {
  abies_fold_all(combine_characters, result, ARGUMENTS);
}

void _FortranAReduceCharacter1Dim(abies_descriptor *result, PARAMETERS) {
  abies_fold_dim(combine_characters, result, ARGUMENTS);
}

void _FortranAReduceChar2(void *result, PARAMETERS) {
  abies_fold_all(combine_characters, result, ARGUMENTS);
}

void _FortranAReduceCharacter2Dim(abies_descriptor *result, PARAMETERS) {
  abies_fold_dim(combine_characters, result, ARGUMENTS);
}

void _FortranAReduceChar4(void *result, PARAMETERS) {
  abies_fold_all(combine_characters, result, ARGUMENTS);
}

void _FortranAReduceCharacter4Dim(abies_descriptor *result, PARAMETERS) {
  abies_fold_dim(combine_characters, result, ARGUMENTS);
}

void _FortranAReduceDerivedType(void *result, PARAMETERS) {
  abies_fold_all(combine_derived, result, ARGUMENTS);
}

void _FortranAReduceDerivedTypeDim(abies_descriptor *result, PARAMETERS) {
  abies_fold_dim(combine_derived, result, ARGUMENTS);
}
