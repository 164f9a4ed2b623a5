/* FINDLOC, where the array or the value has kind 16. */
#include "intrinsics/reduction.h"
#include "quad/quad.h"
#include "quad/widen.h"

#if ABIES_HAS_REAL16

typedef struct finder {
  abies_reduction base;
  int type_code;
  abies_complex16 wanted;
  bool back;
  int64_t found;
} finder;

static void start(abies_reduction *r) { ((finder *)r)->found = -1; }

static bool add(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  finder *f = (finder *)r;
  for (int64_t i = 0; i < count && (f->back || f->found < 0); ++i) {
    const abies_complex16 x = abies_widen(first + i * stride, f->type_code);
    if (x.re == f->wanted.re && x.im == f->wanted.im)
      f->found = r->position + i;
  }
  return f->back || f->found < 0;
}

static void finish(abies_reduction *r, void *result) { *(int64_t *)result = ((finder *)r)->found; }

static void find(abies_descriptor *result, const abies_descriptor *array,
                 const abies_descriptor *value, int kind, const int32_t *dim,
                 const abies_descriptor *mask, bool back, const char *file, int line) {
  finder f = {.base = {start, add, finish, "FINDLOC", file, line, 0},
              .type_code = array->type,
              .wanted = abies_widen(value->base, value->type),
              .back = back};
  abies_locate(&f.base, result, kind, array, dim, mask);
}

void _FortranAFindlocReal16(abies_descriptor *result, const abies_descriptor *array,
                            const abies_descriptor *value, int32_t kind, const char *file,
                            int32_t line, const abies_descriptor *mask, bool back) {
  find(result, array, value, kind, NULL, mask, back, file, line);
}

void _FortranAFindlocDimReal16(abies_descriptor *result, const abies_descriptor *array,
                               const abies_descriptor *value, int32_t kind, int32_t dim,
                               const char *file, int32_t line, const abies_descriptor *mask,
                               bool back) {
  find(result, array, value, kind, &dim, mask, back, file, line);
}

#endif
