/* Array constructors whose size or length is not known until their values have been evaluated. */
#include "core/error.h"
#include "include/abies.h"
#include "memory/assign.h"
#include "memory/copy.h"

/* Lives in 80 bytes that compiled code provides. */
typedef struct ABIES_MAY_ALIAS constructor {
  abies_descriptor *array; /* if it starts unallocated, its extent is a hint */
  int64_t count, capacity;
  const char *file;
  int32_t line;
  bool takes_length; /* there is no type-spec, so the first value gives the length */
} constructor;

ABIES_STATIC_ASSERT(sizeof(constructor) <= 80, "compiled code reserves 80 bytes");

void _FortranAInitArrayConstructorVector(constructor *c, abies_descriptor *array, bool takes_length,
                                         const char *file, int32_t line) {
  *c = (constructor){.array = array,
                     .capacity = array->base ? array->dim[0].extent : 0,
                     .file = file,
                     .line = line,
                     .takes_length = takes_length};
}

/* Makes room for `more` elements and returns the address of the first. */
static char *extend(constructor *c, int64_t more) {
  abies_descriptor *array = c->array;
  abies_dim *dim = &array->dim[0];
  const int64_t needed = c->count + more;
  if (!array->base || needed > c->capacity) {
    const int64_t wanted = array->base ? 2 * c->capacity : dim->extent > 0 ? dim->extent : 16;
    c->capacity = wanted > needed ? wanted : needed;
    if (array->elem_len > 0 && c->capacity > PTRDIFF_MAX / array->elem_len)
      abies_crash(c->file, c->line, "an array constructor is too large for memory");
    array->base =
        abies_realloc(array->base, (size_t)(c->capacity * array->elem_len), c->file, c->line);
    dim->lower = 1;
    dim->stride = array->elem_len;
  }
  if (needed > dim->extent)
    dim->extent = needed;
  char *first = (char *)array->base + c->count * dim->stride;
  c->count = needed;
  return first;
}

void _FortranAPushArrayConstructorValue(constructor *c, const abies_descriptor *value) {
  abies_descriptor *array = c->array;
  if (c->takes_length && abies_category_of(array->type) == ABIES_CATEGORY_CHARACTER) {
    const int kind = abies_kind_of(array->type);
    if (!array->base)
      array->elem_len = value->elem_len;
    else if (array->elem_len != value->elem_len)
      abies_crash(c->file, c->line,
                  "an array constructor without a type-spec has values of lengths %lld and %lld",
                  (long long)(array->elem_len / kind), (long long)(value->elem_len / kind));
  }
  const int64_t count = abies_element_count(value);
  char *first = extend(c, count);
  abies_descriptor_storage storage;
  abies_descriptor *section = abies_view(&storage);
  abies_copy_descriptor(section, array);
  section->base = first;
  section->dim[0].extent = count;
  abies_construct(section, value, c->file, c->line);
}

void _FortranAPushArrayConstructorSimpleScalar(constructor *c, const void *value) {
  abies_copy_element(extend(c, 1), value, c->array->elem_len);
}

void abies_append(void *variable, const void *values) {
  abies_descriptor *array = variable;
  /* The values, and their descriptor too, may lie in the array. */
  abies_descriptor_storage added_storage, tail_storage;
  abies_descriptor *added = abies_view(&added_storage), *tail = abies_view(&tail_storage);
  abies_copy_descriptor(added, values);
  const int64_t size = array->elem_len, more = abies_element_count(added);
  if (array->base && more == 0)
    return;
  const int64_t count = array->base ? array->dim[0].extent : 0;
  void *old = array->base && abies_may_overlap(array, added) ? array->base : NULL;
  char *grown = abies_realloc(old ? NULL : array->base, (size_t)((count + more) * size), NULL, 0);
  if (old)
    abies_move(grown, old, count * size);
  abies_copy_descriptor(tail, array);
  tail->base = grown + count * size;
  tail->dim[0] = (abies_dim){1, more, size};
  abies_construct(tail, added, NULL, 0);
  abies_heap_release(old);
  array->base = grown;
  array->dim[0] = (abies_dim){1, count + more, size};
}
