// RUN: abies-opt %s --pass-plain-pointers | FileCheck %s

// CHECK-DAG: func.func @fixed({{.*}}abies.
// CHECK-DAG: func.func @sized(%arg0: memref<?xf32>) {
func.func @fixed(%x: memref<4xf32>) {
  return
}
func.func @sized(%x: memref<?xf32>) {
  return
}
