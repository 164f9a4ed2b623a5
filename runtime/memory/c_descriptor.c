/* The functions of ISO_Fortran_binding.h. A function that fails leaves its descriptors unchanged.
 */
#include "include/ISO_Fortran_binding.h"
#include "memory/storage.h"

#include <stdlib.h>

ABIES_STATIC_ASSERT(offsetof(CFI_cdesc_t, elem_len) == offsetof(abies_descriptor, elem_len) &&
                        offsetof(CFI_cdesc_t, rank) == offsetof(abies_descriptor, rank) &&
                        offsetof(CFI_cdesc_t, dim) == offsetof(abies_descriptor, dim) &&
                        sizeof(CFI_dim_t) == sizeof(abies_dim),
                    "C and Fortran must see the same descriptor");

static abies_descriptor *fortran_view(const CFI_cdesc_t *dv) {
  return (abies_descriptor *)(void *)dv;
}

static bool is_character(int type) { return abies_category_of(type) == ABIES_CATEGORY_CHARACTER; }

static bool is_assumed_size(const abies_descriptor *d) {
  return d->rank > 0 && d->dim[d->rank - 1].extent == -1;
}

/* CFI_type_int and CFI_type_int32_t, for one, are the same Fortran type. */
static bool same_type(int a, int b) {
  return abies_category_of(a) == abies_category_of(b) && abies_kind_of(a) == abies_kind_of(b);
}

static int check_allocatable_or_pointer(const abies_descriptor *d) {
  if (!d || d->version != CFI_VERSION)
    return CFI_INVALID_DESCRIPTOR;
  if (d->attribute != ABIES_ALLOCATABLE && d->attribute != ABIES_POINTER)
    return CFI_INVALID_ATTRIBUTE;
  return d->rank > CFI_MAX_RANK ? CFI_INVALID_RANK : CFI_SUCCESS;
}

void *CFI_address(const CFI_cdesc_t *dv, const CFI_index_t subscripts[]) {
  const abies_descriptor *d = fortran_view(dv);
  int64_t offset = 0;
  for (int k = 0; k < d->rank; ++k)
    offset += (subscripts[k] - d->dim[k].lower) * d->dim[k].stride;
  return (char *)d->base + offset;
}

int CFI_allocate(CFI_cdesc_t *dv, const CFI_index_t lower_bounds[],
                 const CFI_index_t upper_bounds[], size_t elem_len) {
  abies_descriptor *d = fortran_view(dv);
  const int error = check_allocatable_or_pointer(d);
  if (error)
    return error;
  if (d->attribute == ABIES_ALLOCATABLE && d->base)
    return CFI_ERROR_BASE_ADDR_NOT_NULL;
  if (d->rank > 0 && (!lower_bounds || !upper_bounds))
    return CFI_INVALID_EXTENT;
  abies_descriptor_storage storage;
  abies_descriptor *fresh = abies_view(&storage);
  abies_copy_descriptor(fresh, d);
  if (is_character(d->type))
    fresh->elem_len = (int64_t)elem_len;
  for (int k = 0; k < d->rank; ++k) {
    abies_set_bounds(&fresh->dim[k], lower_bounds[k], upper_bounds[k]);
    fresh->dim[k].lower = lower_bounds[k];
  }
  if (d->attribute == ABIES_POINTER ? abies_allocate_target(fresh) : abies_allocate(fresh))
    return CFI_ERROR_MEM_ALLOCATION;
  abies_copy_descriptor(d, fresh);
  return CFI_SUCCESS;
}

int CFI_deallocate(CFI_cdesc_t *dv) {
  abies_descriptor *d = fortran_view(dv);
  if (check_allocatable_or_pointer(d))
    return CFI_INVALID_DESCRIPTOR;
  if (!d->base)
    return CFI_ERROR_BASE_ADDR_NULL;
  if (d->attribute == ABIES_POINTER && abies_check_target(d) != ABIES_STAT_OK)
    return CFI_INVALID_DESCRIPTOR;
  free(d->base);
  d->base = NULL;
  return CFI_SUCCESS;
}

int CFI_establish(CFI_cdesc_t *dv, void *base_addr, CFI_attribute_t attribute, CFI_type_t type,
                  size_t elem_len, CFI_rank_t rank, const CFI_index_t extents[]) {
  if (attribute > CFI_attribute_allocatable)
    return CFI_INVALID_ATTRIBUTE;
  if (rank > CFI_MAX_RANK)
    return CFI_INVALID_RANK;
  if (base_addr && attribute == CFI_attribute_allocatable)
    return CFI_ERROR_BASE_ADDR_NOT_NULL;
  int64_t shape[CFI_MAX_RANK] = {0};
  for (int k = 0; base_addr && k < rank; ++k) {
    if (!extents || extents[k] < 0)
      return CFI_INVALID_EXTENT;
    shape[k] = extents[k];
  }
  if (type != CFI_type_other && abies_category_of(type) == ABIES_CATEGORY_NONE)
    return CFI_INVALID_TYPE;
  if (!dv)
    return CFI_INVALID_DESCRIPTOR;
  int64_t bytes = (int64_t)elem_len;
  if (type == CFI_type_struct || type == CFI_type_other) {
    if (elem_len == 0)
      return CFI_INVALID_ELEM_LEN;
  } else if (type == CFI_type_cptr) {
    bytes = sizeof(int64_t);
  } else if (!is_character(type)) {
    bytes = abies_type_bytes(type);
  }
  abies_descriptor *d = fortran_view(dv);
  abies_establish(d, type, bytes, base_addr, rank, shape, (enum abies_attribute)attribute);
  for (int k = 0; k < rank; ++k)
    d->dim[k].lower = 0;
  return CFI_SUCCESS;
}

int CFI_is_contiguous(const CFI_cdesc_t *dv) { return abies_is_contiguous(fortran_view(dv)); }

static int check_result_and_source(const abies_descriptor *result, const abies_descriptor *source) {
  if (!result || !source)
    return CFI_INVALID_DESCRIPTOR;
  if (result->attribute == ABIES_ALLOCATABLE)
    return CFI_INVALID_ATTRIBUTE;
  return source->base ? CFI_SUCCESS : CFI_ERROR_BASE_ADDR_NULL;
}

int CFI_section(CFI_cdesc_t *result, const CFI_cdesc_t *source, const CFI_index_t lower_bounds[],
                const CFI_index_t upper_bounds[], const CFI_index_t strides[]) {
  abies_descriptor *to = fortran_view(result);
  const abies_descriptor *from = fortran_view(source);
  const int error = check_result_and_source(to, from);
  if (error)
    return error;
  if (from->rank == 0)
    return CFI_INVALID_RANK;
  if (is_assumed_size(from) && !upper_bounds)
    return CFI_INVALID_DESCRIPTOR;
  if (!same_type(to->type, from->type))
    return CFI_INVALID_TYPE;
  if (to->elem_len != from->elem_len)
    return CFI_INVALID_ELEM_LEN;

  abies_dim dims[CFI_MAX_RANK];
  int rank = 0;
  int64_t offset = 0;
  bool empty = false;
  for (int k = 0; k < from->rank; ++k) {
    const abies_dim *dim = &from->dim[k];
    const int64_t first = lower_bounds ? lower_bounds[k] : dim->lower;
    const int64_t limit = upper_bounds ? upper_bounds[k] : abies_upper_bound(dim);
    const int64_t step = strides ? strides[k] : 1;
    if (step == 0 && first != limit)
      return CFI_ERROR_OUT_OF_BOUNDS;
    const int64_t extent = step == 0 ? 1 : (limit - first + step) / step;
    const int64_t last = first + (extent - 1) * step;
    const int64_t upper = dim->extent == -1 ? INT64_MAX : abies_upper_bound(dim);
    if (extent > 0 && (first < dim->lower || first > upper || last < dim->lower || last > upper))
      return CFI_ERROR_OUT_OF_BOUNDS;
    empty |= extent <= 0;
    offset += (first - dim->lower) * dim->stride;
    if (step != 0)
      dims[rank++] = (abies_dim){0, extent > 0 ? extent : 0, step * dim->stride};
  }
  if (rank != to->rank)
    return CFI_INVALID_RANK;
  to->base = (char *)from->base + (empty ? 0 : offset);
  for (int k = 0; k < rank; ++k)
    to->dim[k] = dims[k];
  return CFI_SUCCESS;
}

int CFI_select_part(CFI_cdesc_t *result, const CFI_cdesc_t *source, size_t displacement,
                    size_t elem_len) {
  abies_descriptor *to = fortran_view(result);
  const abies_descriptor *from = fortran_view(source);
  const int error = check_result_and_source(to, from);
  if (error)
    return error;
  if (to->rank != from->rank)
    return CFI_INVALID_RANK;
  if (is_assumed_size(from))
    return CFI_INVALID_DESCRIPTOR;
  const size_t bytes = is_character(to->type) ? elem_len : (size_t)to->elem_len;
  if (displacement > (size_t)from->elem_len || bytes > (size_t)from->elem_len - displacement)
    return CFI_INVALID_ELEM_LEN;
  to->base = (char *)from->base + displacement;
  to->elem_len = (int64_t)bytes;
  for (int k = 0; k < from->rank; ++k)
    to->dim[k] = (abies_dim){0, from->dim[k].extent, from->dim[k].stride};
  return CFI_SUCCESS;
}

int CFI_setpointer(CFI_cdesc_t *result, const CFI_cdesc_t *source,
                   const CFI_index_t lower_bounds[]) {
  abies_descriptor *to = fortran_view(result);
  const abies_descriptor *from = fortran_view(source);
  if (!to)
    return CFI_INVALID_DESCRIPTOR;
  if (to->attribute != ABIES_POINTER)
    return CFI_INVALID_ATTRIBUTE;
  if (!from) {
    to->base = NULL;
    return CFI_SUCCESS;
  }
  if (to->rank != from->rank)
    return CFI_INVALID_RANK;
  if (!same_type(to->type, from->type))
    return CFI_INVALID_TYPE;
  if (to->elem_len != from->elem_len)
    return CFI_INVALID_ELEM_LEN;
  if (!from->base && from->attribute != ABIES_POINTER)
    return CFI_ERROR_BASE_ADDR_NULL;
  if (is_assumed_size(from))
    return CFI_INVALID_DESCRIPTOR;
  to->base = from->base;
  for (int k = 0; from->base && k < from->rank; ++k) {
    to->dim[k] = from->dim[k];
    if (lower_bounds)
      to->dim[k].lower = lower_bounds[k];
  }
  return CFI_SUCCESS;
}
