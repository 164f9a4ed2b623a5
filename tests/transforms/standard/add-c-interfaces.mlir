// RUN: abies-opt %s --add-c-interfaces | FileCheck %s

// CHECK-NOT: _mlir_ciface_plain
// CHECK: func.func @_mlir_ciface_wrapped
// CHECK-NOT: _mlir_ciface_plain
func.func @plain(%x: memref<4xf32>) {
  return
}
func.func @wrapped(%x: memref<4xf32>) attributes {llvm.emit_c_interface} {
  return
}
