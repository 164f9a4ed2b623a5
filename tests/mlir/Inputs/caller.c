/* Calls c_interface.mlir, and is called by it. */
#include "kernels.h"

#include <assert.h>

int32_t from_c[1] = {100};

struct abies_memrefN_i32 {
  void *allocated;
  int32_t *aligned;
  int64_t offset, sizes[15], strides[15], rank;
};

int32_t inspect(struct abies_memrefN_i32 table) {
  assert(table.rank == 2 && table.sizes[1] == 2 && table.aligned == table_Dof);
  return table.aligned[table.offset + table.strides[0] + table.strides[1]];
}

int main(void) {
  double elements[] = {-1, 1, 2, 3, -1, 4, 5, 6};
  const struct abies_memref2_f64 matrix = {NULL, elements, 1, {2, 3}, {4, 1}};
  const struct abies_memref2_f64 copy = transposed_copy(matrix);
  assert(copy.sizes[0] == 3 && copy.sizes[1] == 2 && copy.strides[0] == 2 && copy.strides[1] == 1);
  assert((uintptr_t)copy.aligned % 256 == 0);
  const double expected[] = {1, 4, 2, 5, 3, 6};
  for (int index = 0; index < 6; ++index)
    assert(copy.aligned[index] == expected[index]);
  releaseXCNit(copy);
  assert(intX() == 96);
  return 0;
}
