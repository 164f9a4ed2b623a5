/* The CFI functions, from C alone. */
#include "ISO_Fortran_binding.h"

#include <assert.h>

static void sections(void) {
  int grid[3][4];
  CFI_CDESC_T(2) whole_storage;
  CFI_CDESC_T(1) row_storage;
  CFI_cdesc_t *whole = (CFI_cdesc_t *)&whole_storage, *row = (CFI_cdesc_t *)&row_storage;
  assert(
      !CFI_establish(whole, grid, CFI_attribute_other, CFI_type_int, 0, 2, (CFI_index_t[]){4, 3}));
  assert(CFI_is_contiguous(whole) && CFI_address(whole, (CFI_index_t[]){1, 2}) == &grid[2][1]);

  assert(!CFI_establish(row, NULL, CFI_attribute_pointer, CFI_type_int32_t, 0, 1, NULL));
  const CFI_index_t first[] = {3, 2}, last[] = {3, 0}, beyond[] = {3, -1}, steps[] = {0, -1};
  assert(CFI_section(row, whole, first, beyond, steps) == CFI_ERROR_OUT_OF_BOUNDS);
  assert(CFI_section(row, whole, NULL, NULL, NULL) == CFI_INVALID_RANK && !row->base_addr);
  assert(!CFI_section(row, whole, first, last, steps) && row->dim[0].extent == 3);
  assert(!CFI_is_contiguous(row) && CFI_address(row, (CFI_index_t[]){2}) == &grid[0][3]);

  assert(!CFI_setpointer(row, row, (CFI_index_t[]){10}));
  assert(CFI_address(row, (CFI_index_t[]){10}) == &grid[2][3]);
  assert(!CFI_setpointer(row, NULL, NULL) && !row->base_addr);
}

static void allocations(void) {
  typedef struct pair {
    double x, y;
  } pair;
  CFI_CDESC_T(1) array_storage, part_storage;
  CFI_cdesc_t *array = (CFI_cdesc_t *)&array_storage, *part = (CFI_cdesc_t *)&part_storage;
  const CFI_index_t lower[] = {-1}, upper[] = {3}, vast[] = {INT64_MAX / 2};
  assert(CFI_establish(array, NULL, CFI_attribute_other, 99, 0, 1, NULL) == CFI_INVALID_TYPE);
  assert(!CFI_establish(array, NULL, CFI_attribute_allocatable, CFI_type_struct, sizeof(pair), 1,
                        NULL));
  assert(CFI_deallocate(array) == CFI_ERROR_BASE_ADDR_NULL);
  assert(CFI_allocate(array, lower, vast, 0) == CFI_ERROR_MEM_ALLOCATION);
  assert(!CFI_allocate(array, lower, upper, 0) && array->dim[0].extent == 5);
  assert(CFI_allocate(array, lower, upper, 0) == CFI_ERROR_BASE_ADDR_NOT_NULL);

  assert(!CFI_establish(part, NULL, CFI_attribute_other, CFI_type_double, 0, 1, NULL));
  assert(CFI_select_part(part, array, sizeof(pair), 0) == CFI_INVALID_ELEM_LEN);
  assert(!CFI_select_part(part, array, offsetof(pair, y), 0));
  assert(CFI_address(part, (CFI_index_t[]){4}) == &((pair *)array->base_addr)[4].y);
  assert(!CFI_deallocate(array) && !array->base_addr);
}

int main(void) {
  sections();
  allocations();
  return 0;
}
