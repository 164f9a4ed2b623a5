// RUN: abies-opt %s --lower-vectors | FileCheck %s

// CHECK-LABEL: @lanes
// CHECK: scf.for
// CHECK: arith.addf {{.*}} : f32
func.func @lanes(%x: vector<8xf32>) -> vector<8xf32> {
  %twice = arith.addf %x, %x : vector<8xf32>
  return %twice : vector<8xf32>
}

// CHECK-LABEL: @scalar
// CHECK-NEXT: arith.addf
// CHECK-NEXT: return
func.func @scalar(%x: f32) -> f32 {
  %twice = arith.addf %x, %x : f32
  return %twice : f32
}
