// RUN: abies-opt %s --lower-index=index-bits=32 | FileCheck %s

// CHECK-LABEL: @sum
// CHECK: arith.constant 32 : index
// CHECK: arith.addi
// CHECK-NEXT: arith.muli
func.func @sum(%x: index) -> index {
  %bits = index.sizeof
  %sum = index.add %x, %bits
  %square = arith.muli %sum, %sum : index
  return %square : index
}
