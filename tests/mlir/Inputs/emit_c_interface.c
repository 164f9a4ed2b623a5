/* The other side of emit_c_interface.mlir, with the declarations that MLIR's users write. */
#include <assert.h>
#include <stdint.h>
#include <stdlib.h>

struct matrix {
  float *allocated, *aligned;
  int64_t offset, sizes[2], strides[2];
};
struct scalar {
  float *allocated, *aligned;
  int64_t offset;
};
struct unranked {
  int64_t rank;
  void *descriptor;
};
struct measurement {
  float sum;
  struct matrix same;
};

void _mlir_ciface_measure(struct measurement *result, struct matrix *matrix);
void _mlir_ciface_remake(struct unranked *result, struct unranked *any);

float _mlir_ciface_total(struct unranked *any) {
  const struct matrix *matrix = any->descriptor;
  assert(any->rank == 2);
  float sum = 0;
  for (int row = 0; row < matrix->sizes[0]; ++row)
    for (int column = 0; column < matrix->sizes[1]; ++column)
      sum += matrix->aligned[row * matrix->strides[0] + column * matrix->strides[1]];
  return sum;
}

void _mlir_ciface_make(struct unranked *result, float value) {
  static float kept;
  kept = value;
  struct scalar *scalar = malloc(sizeof *scalar);
  *scalar = (struct scalar){&kept, &kept, 0};
  *result = (struct unranked){0, scalar};
}

int main(void) {
  float elements[] = {1, 2, 3, 4, 5, 6};
  struct matrix matrix = {elements, elements, 0, {3, 2}, {2, 1}};
  struct measurement measured;
  _mlir_ciface_measure(&measured, &matrix);
  assert(measured.sum == 21 && measured.same.aligned == elements && measured.same.sizes[0] == 3);

  struct unranked made;
  _mlir_ciface_remake(&made, &(struct unranked){2, &matrix});
  assert(made.rank == 0 && *((struct scalar *)made.descriptor)->aligned == 21);
  free(made.descriptor);
  return 0;
}
