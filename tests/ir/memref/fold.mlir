// RUN: abies-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @sizes(%arg0: index, %arg1: index)
// CHECK-DAG: %[[THREE:.*]] = arith.constant 3 : index
// CHECK-DAG: %[[EIGHT:.*]] = arith.constant 8 : index
// CHECK-NOT: memref.alloc
// CHECK: return %[[EIGHT]], %arg1, %[[THREE]]
func.func @sizes(%m: index, %n: index) -> (index, index, index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %array = memref.alloc(%m, %n) : memref<?x8x?xf32>
  %0 = memref.dim %array, %one : memref<?x8x?xf32>
  %1 = memref.dim %array, %two : memref<?x8x?xf32>
  %2 = memref.rank %array : memref<?x8x?xf32>
  return %0, %1, %2 : index, index, index
}
