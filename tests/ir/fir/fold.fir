// FIR's folding.
// RUN: abies-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @widens(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -1 : index
// CHECK-NEXT: return %[[RESULT]]
func.func @widens() -> index {
  %k0 = arith.constant -1 : i32
  %0 = fir.convert %k0 : (i32) -> index
  return %0 : index
}

// CHECK-LABEL: @truth(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 1 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @truth() -> i32 {
  %k0 = arith.constant true
  %0 = fir.convert %k0 : (i1) -> i32
  return %0 : i32
}

// CHECK-LABEL: @exact_real(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @exact_real() -> f32 {
  %k0 = arith.constant 3 : i32
  %0 = fir.convert %k0 : (i32) -> f32
  return %0 : f32
}

// CHECK-LABEL: @rounded_real(
// CHECK: %[[RESULT:.*]] = fir.convert
// CHECK-NEXT: return %[[RESULT]]
func.func @rounded_real() -> f32 {
  %k0 = arith.constant 16777217 : i32
  %0 = fir.convert %k0 : (i32) -> f32
  return %0 : f32
}

// CHECK-LABEL: @wider_real(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 5.000000e-01 : f64
// CHECK-NEXT: return %[[RESULT]]
func.func @wider_real() -> f64 {
  %k0 = arith.constant 0.5 : f32
  %0 = fir.convert %k0 : (f32) -> f64
  return %0 : f64
}

// CHECK-LABEL: @there_and_back(
// CHECK-NEXT: return %arg0
func.func @there_and_back(%i: i32) -> i32 {
  %0 = fir.convert %i : (i32) -> index
  %1 = fir.convert %0 : (index) -> i32
  return %1 : i32
}

// CHECK-LABEL: @loses_bits(
// CHECK: fir.convert
// CHECK: %[[RESULT:.*]] = fir.convert
// CHECK-NEXT: return %[[RESULT]]
func.func @loses_bits(%i: i32) -> i32 {
  %0 = fir.convert %i : (i32) -> i8
  %1 = fir.convert %0 : (i8) -> i32
  return %1 : i32
}

// CHECK-LABEL: @through_logical(
// CHECK-NEXT: return %arg0
func.func @through_logical(%c: i1) -> i1 {
  %0 = fir.convert %c : (i1) -> !fir.logical<4>
  %1 = fir.convert %0 : (!fir.logical<4>) -> i1
  return %1 : i1
}

// CHECK-LABEL: @normalizes(
// CHECK: fir.convert
// CHECK: %[[RESULT:.*]] = fir.convert
// CHECK-NEXT: return %[[RESULT]]
func.func @normalizes(%l: !fir.logical<4>) -> !fir.logical<4> {
  %0 = fir.convert %l : (!fir.logical<4>) -> i1
  %1 = fir.convert %0 : (i1) -> !fir.logical<4>
  return %1 : !fir.logical<4>
}

// CHECK-LABEL: @address(
// CHECK-NEXT: return %arg0
func.func @address(%p: !fir.ref<f32>) -> !fir.ref<f32> {
  %0 = fir.embox %p : (!fir.ref<f32>) -> !fir.box<f32>
  %1 = fir.box_addr %0 : (!fir.box<f32>) -> !fir.ref<f32>
  return %1 : !fir.ref<f32>
}

// CHECK-LABEL: @section(
// CHECK: fir.embox
// CHECK: %[[RESULT:.*]] = fir.box_addr
// CHECK-NEXT: return %[[RESULT]]
func.func @section(%p: !fir.ref<!fir.array<4xf32>>, %s: !fir.slice<1>) -> !fir.ref<!fir.array<4xf32>> {
  %0 = fir.embox %p [%s] : (!fir.ref<!fir.array<4xf32>>, !fir.slice<1>) -> !fir.box<!fir.array<4xf32>>
  %1 = fir.box_addr %0 : (!fir.box<!fir.array<4xf32>>) -> !fir.ref<!fir.array<4xf32>>
  return %1 : !fir.ref<!fir.array<4xf32>>
}

// CHECK-LABEL: @length(
// CHECK-NEXT: return %arg1
func.func @length(%p: !fir.ref<!fir.char<1,?>>, %n: index) -> index {
  %0 = fir.emboxchar %p, %n : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
  %1 = fir.boxchar_len %0 : (!fir.boxchar<1>) -> index
  return %1 : index
}

// CHECK-LABEL: @part(
// CHECK-NEXT: return %arg1
func.func @part(%z: complex<f32>, %x: f32) -> f32 {
  %0 = fir.insert_value %z, %x, [1 : index] : (complex<f32>, f32) -> complex<f32>
  %1 = fir.extract_value %0, [1 : index] : (complex<f32>) -> f32
  return %1 : f32
}
