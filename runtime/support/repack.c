/* Contiguous copies of array arguments, for -frepack-arrays. */
#include "core/unwind.h"
#include "include/abies.h"
#include "memory/copy.h"

const void *abies_repack(void *storage, const void *original, bool first_dimension_only,
                         bool copies) {
  const abies_descriptor *source = original;
  if (!source || !source->base || abies_is_contiguous_box(source, first_dimension_only))
    return original;
  abies_descriptor *packed = storage;
  abies_copy_descriptor(packed, source);
  int64_t bytes = packed->elem_len;
  for (int dimension = 0; dimension < packed->rank; ++dimension) {
    packed->dim[dimension].stride = bytes;
    bytes *= packed->dim[dimension].extent;
  }
  packed->base = abies_heap_take(bytes);
  abies_hold_storage(packed->base);
  if (copies)
    abies_copy_elements(packed, source);
  return packed;
}

void abies_undo_repack(const void *packed, const void *original, bool copies) {
  const abies_descriptor *copy = packed, *source = original;
  if (!source || copy->base == source->base)
    return;
  if (copies)
    abies_copy_elements(source, copy);
  abies_let_go(copy->base);
  abies_heap_release(copy->base);
}
