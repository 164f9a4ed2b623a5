/* The heap storage behind descriptors. */
#include "memory/storage.h"

#include "core/environment.h"
#include "core/error.h"
#include "include/abies.h"

#include <stdlib.h>
#include <string.h>

/* Leaves room to round up and add a mark. */
#define LARGEST_ALLOCATION ((uint64_t)PTRDIFF_MAX - 2 * sizeof(uintptr_t))

/* Sets the strides and returns the size, which is above LARGEST_ALLOCATION if it overflowed. */
static uint64_t lay_out(abies_descriptor *d) {
  if (d->elem_len < 0)
    d->elem_len = 0;
  uint64_t bytes = (uint64_t)d->elem_len;
  bool overflowed = false, empty = false;
  for (int k = 0; k < d->rank; ++k) {
    const uint64_t extent = (uint64_t)d->dim[k].extent;
    d->dim[k].stride = (int64_t)bytes;
    if (extent == 0)
      empty = true;
    else if ((bytes | extent) >> 32 && bytes > UINT64_MAX / extent)
      overflowed = true;
    bytes *= extent;
  }
  return overflowed && !empty ? UINT64_MAX : bytes;
}

enum abies_status abies_allocate(abies_descriptor *d) {
  const uint64_t bytes = lay_out(d);
  /* An empty object still needs an address, since that is what ALLOCATED tests. */
  d->base = bytes <= LARGEST_ALLOCATION ? abies_take_block(bytes ? (size_t)bytes : 1) : NULL;
  return d->base ? ABIES_STAT_OK : ABIES_STAT_NO_MEMORY;
}

void abies_allocate_or_crash(abies_descriptor *d, const char *file, int line) {
  if (abies_allocate(d) != ABIES_STAT_OK)
    abies_fail(ABIES_STAT_NO_MEMORY, false, NULL, file, line);
}

enum abies_status abies_allocate_target(abies_descriptor *d) {
  const uint64_t bytes = lay_out(d);
  d->base = bytes <= LARGEST_ALLOCATION
                ? abies_take_block((size_t)abies_mark_offset((int64_t)bytes) + sizeof(uintptr_t))
                : NULL;
  if (!d->base)
    return ABIES_STAT_NO_MEMORY;
  abies_set_mark(d->base, (int64_t)bytes);
  return ABIES_STAT_OK;
}

enum abies_status abies_check_target(const abies_descriptor *d) {
  if (!d->base)
    return ABIES_STAT_NOT_ALLOCATED;
  const bool is_whole =
      abies_is_contiguous(d) && abies_take_mark(d->base, abies_element_count(d) * d->elem_len);
  return is_whole || !abies_integer_setting("FORT_CHECK_POINTER_DEALLOCATION", 1)
             ? ABIES_STAT_OK
             : ABIES_STAT_NOT_WHOLE_ALLOCATION;
}

void abies_check_whole_target(const void *pointer, const char *file, int32_t line) {
  const enum abies_status status = abies_check_target(pointer);
  if (status != ABIES_STAT_OK)
    abies_fail(status, false, NULL, file, line);
}

void abies_allocate_result(abies_descriptor *result, int type_code, int64_t elem_len, int rank,
                           const int64_t *extents, const char *file, int line) {
  abies_establish(result, type_code, elem_len, NULL, rank, extents, ABIES_ALLOCATABLE);
  abies_allocate_or_crash(result, file, line);
}

void abies_allocate_result_like(abies_descriptor *result, const abies_descriptor *model, int rank,
                                const int64_t *extents, const char *file, int line) {
  /* Compiled code has established the result, so it says whether there is room for an addendum. */
  const bool has_addendum = abies_has_addendum(result);
  abies_allocate_result(result, model->type, model->elem_len, rank, extents, file, line);
  if (has_addendum)
    abies_add_addendum(result, abies_type_info_of(model));
}
