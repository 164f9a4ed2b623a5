/* The heap storage behind descriptors. It is plain malloc memory, which compiled code may free. */
#ifndef ABIES_MEMORY_STORAGE_H
#define ABIES_MEMORY_STORAGE_H

#include "core/status.h"

/* Gives `d` contiguous strides and uninitialized storage. Its old base is not freed. */
enum abies_status abies_allocate(abies_descriptor *d);
void abies_allocate_or_crash(abies_descriptor *d, const char *file, int line);

/* The same for a pointer, with a mark after the data by which DEALLOCATE knows that it has been
   given the whole of an allocation. */
enum abies_status abies_allocate_target(abies_descriptor *d);
/* Whether a pointer may be deallocated. */
enum abies_status abies_check_target(const abies_descriptor *d);

/* Establishes and allocates the result of an intrinsic function, with lower bounds of one. */
void abies_allocate_result(abies_descriptor *result, int type_code, int64_t elem_len, int rank,
                           const int64_t *extents, const char *file, int line);
/* The same, with the dynamic type and length of `model`. */
void abies_allocate_result_like(abies_descriptor *result, const abies_descriptor *model, int rank,
                                const int64_t *extents, const char *file, int line);

/* Gives `d` the dynamic type and length of `model`. */
static inline void abies_take_type(abies_descriptor *d, const abies_descriptor *model) {
  d->type = model->type;
  d->elem_len = model->elem_len;
  if (abies_has_addendum(d))
    abies_add_addendum(d, abies_type_info_of(model));
}

#endif
