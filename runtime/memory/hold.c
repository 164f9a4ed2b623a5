/* What a guarded call releases when Fortran stops: allocatables, and the components of records. No
   final procedure runs, as none does when a program stops. */
#include "core/unwind.h"
#include "include/abies.h"
#include "memory/derived.h"

#include <stdlib.h>

static void release_allocation(const abies_held *held) {
  abies_descriptor *variable = held->object;
  if (variable->base)
    abies_deallocate(variable, false);
}

void abies_hold_allocation(abies_descriptor *variable) {
  abies_hold((abies_held){.release = release_allocation, .object = variable});
}

static void release_only_storage(const abies_held *held) {
  free(((abies_descriptor *)held->object)->base);
}

void abies_hold_variable(void *variable, bool owns_components) {
  ((abies_descriptor *)variable)->base = NULL;
  abies_hold((abies_held){.release = owns_components ? release_allocation : release_only_storage,
                          .object = variable});
}

static void release_records(const abies_held *held) {
  abies_descriptor_storage records;
  abies_establish_derived(abies_view(&records), held->detail, held->object, 1, &held->count,
                          ABIES_OTHER);
  abies_release_components(abies_view(&records));
}

void abies_hold_records(const void *records) {
  const abies_descriptor *d = records;
  if (!abies_innermost_guard())
    return;
  abies_clear_records(d);
  abies_hold((abies_held){release_records, d->base, abies_type_info_of(d), abies_element_count(d)});
}

void abies_clear_records(const void *records) {
  const abies_descriptor *d = records;
  abies_fill(d->base, 0, abies_element_count(d) * d->elem_len);
}
