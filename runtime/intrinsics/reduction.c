/* The traversal that all reductions share. */
#include "intrinsics/reduction.h"

#include "intrinsics/arguments.h"
#include "memory/copy.h"
#include "memory/storage.h"

/* Elements along one dimension, and the mask's beside them. */
typedef struct run {
  const char *first;
  int64_t count, stride;
  const char *mask; /* null if all count */
  int64_t mask_stride, mask_bytes;
} run;

static bool is_selected(const run *v, int64_t i) {
  return abies_load_logical(v->mask + i * v->mask_stride, v->mask_bytes);
}

static bool add_run(abies_reduction *r, const run *v, int64_t position) {
  r->position = position;
  if (!v->mask)
    return r->add(r, v->first, v->count, v->stride);
  for (int64_t i = 0; i < v->count; ++i) {
    const int64_t begin = i;
    while (i < v->count && is_selected(v, i))
      ++i;
    r->position = position + begin;
    if (i > begin && !r->add(r, v->first + begin * v->stride, i - begin, v->stride))
      return false;
  }
  return true;
}

/* Sets `*mask` to null unless it is an array. Returns false if it is a scalar that selects nothing.
 */
static bool simplify_mask(const abies_reduction *r, const abies_descriptor *array,
                          const abies_descriptor **mask) {
  const abies_descriptor *given = *mask;
  if (given && given->rank > 0 && given->base) {
    abies_check_conformable(r->name, array, given, "MASK=", r->file, r->line);
    return true;
  }
  *mask = NULL;
  return !abies_is_present(given) || abies_load_logical(given->base, given->elem_len);
}

void abies_reduce_all(abies_reduction *r, void *result, const abies_descriptor *array,
                      const abies_descriptor *mask) {
  const int64_t total = simplify_mask(r, array, &mask) ? abies_element_count(array) : 0;
  abies_cursor values, selectors;
  abies_cursor_start_merged(&values, array);
  if (mask)
    abies_cursor_start_merged(&selectors, mask);
  r->start(r);
  for (int64_t done = 0; done < total;) {
    run v = {values.at, abies_cursor_run(&values, total - done), values.stride, NULL, 0, 0};
    if (mask) {
      v = (run){v.first,          abies_cursor_run(&selectors, v.count),
                v.stride,         selectors.at,
                selectors.stride, mask->elem_len};
      abies_cursor_skip(&selectors, v.count);
    }
    if (!add_run(r, &v, done))
      break;
    abies_cursor_skip(&values, v.count);
    done += v.count;
  }
  r->finish(r, result);
}

static int reduced_shape(int64_t *extents, const abies_reduction *r, const abies_descriptor *array,
                         int dim) {
  abies_check_dim(r->name, dim, array->rank, r->file, r->line);
  for (int k = 0; k < array->rank - 1; ++k)
    extents[k] = array->dim[k < dim - 1 ? k : k + 1].extent;
  return array->rank - 1;
}

void abies_allocate_reduced(const abies_reduction *r, abies_descriptor *result, int type_code,
                            int64_t elem_len, const abies_descriptor *array, int dim) {
  int64_t extents[ABIES_MAX_RANK];
  const int rank = reduced_shape(extents, r, array, dim);
  abies_allocate_result(result, type_code, elem_len, rank, extents, r->file, r->line);
}

void abies_reduce_along(abies_reduction *r, const abies_descriptor *result,
                        const abies_descriptor *array, int dim, const abies_descriptor *mask) {
  const abies_dim along = array->dim[dim - 1];
  const bool any = simplify_mask(r, array, &mask) && along.extent > 0;
  abies_dim value_dims[ABIES_MAX_RANK], mask_dims[ABIES_MAX_RANK];
  abies_cursor values, selectors;
  run v = {NULL, along.extent, along.stride, NULL, 0, 0};
  abies_cursor_start_at(&values, array->base, value_dims,
                        abies_other_dims(value_dims, array, dim - 1));
  if (mask) {
    abies_cursor_start_at(&selectors, mask->base, mask_dims,
                          abies_other_dims(mask_dims, mask, dim - 1));
    v.mask_stride = mask->dim[dim - 1].stride;
    v.mask_bytes = mask->elem_len;
  }
  char *out = result->base;
  for (int64_t n = abies_element_count(result); n > 0; --n, out += result->elem_len) {
    r->start(r);
    if (any) {
      v.first = values.at;
      abies_cursor_next(&values);
      if (mask) {
        v.mask = selectors.at;
        abies_cursor_next(&selectors);
      }
      add_run(r, &v, 0);
    }
    r->finish(r, out);
  }
}

void abies_reduce_dim(abies_reduction *r, abies_descriptor *result, const abies_descriptor *array,
                      int dim, const abies_descriptor *mask) {
  int64_t extents[ABIES_MAX_RANK];
  const int rank = reduced_shape(extents, r, array, dim);
  abies_allocate_result_like(result, array, rank, extents, r->file, r->line);
  abies_reduce_along(r, result, array, dim, mask);
}

/* Wraps a search, so that its positions are stored as subscripts of some kind. */
typedef struct locator {
  abies_reduction base;
  abies_reduction *search;
  int kind;
} locator;

static void start_locator(abies_reduction *r) {
  abies_reduction *search = ((locator *)r)->search;
  search->start(search);
}

static bool add_to_locator(abies_reduction *r, const char *first, int64_t count, int64_t stride) {
  abies_reduction *search = ((locator *)r)->search;
  search->position = r->position;
  return search->add(search, first, count, stride);
}

static void finish_locator(abies_reduction *r, void *result) {
  const locator *l = (locator *)r;
  int64_t position;
  l->search->finish(l->search, &position);
  abies_store_integer(result, l->kind, position + 1);
}

void abies_locate(abies_reduction *r, abies_descriptor *result, int kind,
                  const abies_descriptor *array, const int32_t *dim, const abies_descriptor *mask) {
  const int type_code = abies_type_code(ABIES_CATEGORY_INTEGER, kind);
  if (dim) {
    locator l = {
        {start_locator, add_to_locator, finish_locator, r->name, r->file, r->line, 0}, r, kind};
    abies_allocate_reduced(r, result, type_code, kind, array, *dim);
    abies_reduce_along(&l.base, result, array, *dim, mask);
    return;
  }
  int64_t position;
  abies_reduce_all(r, &position, array, mask);
  const int64_t rank = array->rank;
  abies_allocate_result(result, type_code, kind, 1, &rank, r->file, r->line);
  for (int k = 0; k < rank; ++k) {
    int64_t subscript = position + 1;
    if (position >= 0 && k + 1 < rank) {
      subscript = position % array->dim[k].extent + 1;
      position /= array->dim[k].extent;
    }
    abies_store_integer((char *)result->base + k * kind, kind, subscript);
  }
}
