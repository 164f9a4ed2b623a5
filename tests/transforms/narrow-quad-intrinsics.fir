// RUN: abies-opt %s --narrow-quad-intrinsics | FileCheck %s

// CHECK-LABEL: @widened(
// CHECK: math.sqrt {{.*}} : f80
func.func @widened(%x: f80) -> f80 {
  %wide = fir.convert %x : (f80) -> f128
  %root = math.sqrt %wide : f128
  %result = fir.convert %root : (f128) -> f80
  return %result : f80
}

// CHECK-LABEL: @quad(
// CHECK: math.sqrt {{.*}} : f128
func.func @quad(%x: f128) -> f128 {
  %root = math.sqrt %x : f128
  return %root : f128
}
