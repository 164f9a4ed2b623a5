// Every operation of the affine dialect prints as in MLIR, in both forms, and reads back.
// RUN: %{same_as_mlir}
func.func @indices(%i: index, %n: index) {
  %0 = affine.apply affine_map<(i)[n] -> (i * 4 + n floordiv 2)>(%i)[%n]
  %1 = affine.min affine_map<(i) -> (i, 8)>(%i) {some.hint}
  %2 = affine.max affine_map<()[n] -> (n, 0)>()[%n]
  %3:3 = affine.delinearize_index %i into (%n, 4) : index, index, index
  %4 = affine.linearize_index [%3#0, %3#1] by (2, %n) : index
  %5 = affine.linearize_index disjoint [%3#0, %3#1] by (5) : index
  return
}

func.func @memory(%m: memref<?x8xf32>, %fast: memref<8xf32, 1>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to %n {
    %0 = affine.load %m[symbol(%n) - %i - 1, (%i * 3) mod 8] : memref<?x8xf32>
    affine.store %0, %m[%i ceildiv 2, 0] {some.hint} : memref<?x8xf32>
    %1 = affine.vector_load %m[%i, %i - %i] : memref<?x8xf32>, vector<4xf32>
    affine.vector_store %1, %m[%i, 4] : memref<?x8xf32>, vector<4xf32>
    affine.prefetch %m[%i + 1, 0], write, locality<2>, data : memref<?x8xf32>
    affine.dma_start %m[%i, 0], %fast[0], %tag[0], %n : memref<?x8xf32>, memref<8xf32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  return
}

func.func @control(%n: index, %x: f32) {
  %sum = affine.for %i = -2 to affine_map<()[n] -> (n * 2)>()[%n] step 3 iter_args(%s = %x) -> (f32) {
    affine.for %j = max affine_map<(i) -> (i, 0)>(%i) to min affine_map<(i)[n] -> (i + 3, n)>(%i)[%n] {
      affine.if affine_set<(j) : (j mod 2 == 0)>(%j) {
      }
    } {some.hint}
    %0 = affine.if affine_set<(i)[n] : (i >= 0, n - i >= 1)>(%i)[%n] -> f32 {
      affine.yield %s : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %0 : f32
  }
  affine.parallel (%i) = (0) to (symbol(%n)) {
    %0:2 = affine.parallel (%j, %k) = (max(%i, 1), 0) to (10, min(%i + 4, symbol(%n))) step (2, 1) reduce ("addf", "ori") -> (f32, i32) {
      %1 = arith.index_cast %j : index to i32
      affine.yield %x, %1 : f32, i32
    }
  }
  return
}
