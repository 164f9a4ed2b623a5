// RUN: abies-opt %s --expand-memrefs | FileCheck %s

// CHECK-LABEL: @cloned
// CHECK: memref.alloc
// CHECK: memref.copy
// CHECK-NOT: bufferization.clone
func.func @cloned(%x: memref<4xf32>) -> memref<4xf32> {
  %copy = bufferization.clone %x : memref<4xf32> to memref<4xf32>
  return %copy : memref<4xf32>
}

// CHECK-LABEL: @copied
// CHECK-NEXT: memref.copy
// CHECK-NEXT: return
func.func @copied(%x: memref<4xf32>, %y: memref<4xf32>) {
  memref.copy %x, %y : memref<4xf32> to memref<4xf32>
  return
}
