// RUN: abies-opt %s --lower-parallel | FileCheck %s

// CHECK-LABEL: @grid
// CHECK-COUNT-2: scf.for
// CHECK-NOT: omp.
func.func @grid(%x: memref<4x4xf32>, %value: f32) {
  scf.forall (%i, %j) in (4, 4) {
    memref.store %value, %x[%i, %j] : memref<4x4xf32>
  }
  return
}
