// Float and complex folding, which is exact and keeps signed zeros and exceptions.
// RUN: abies-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @rounds_once(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 0.333333343 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @rounds_once() -> f32 {
  %k0 = arith.constant 1.0 : f32
  %k1 = arith.constant 3.0 : f32
  %0 = arith.divf %k0, %k1 : f32
  return %0 : f32
}

// CHECK-LABEL: @overflow(
// CHECK: %[[RESULT:.*]] = arith.mulf
// CHECK-NEXT: return %[[RESULT]]
func.func @overflow() -> f32 {
  %k0 = arith.constant 3.0e38 : f32
  %k1 = arith.constant 2.0 : f32
  %0 = arith.mulf %k0, %k1 : f32
  return %0 : f32
}

// CHECK-LABEL: @invalid(
// CHECK: %[[RESULT:.*]] = arith.divf
// CHECK-NEXT: return %[[RESULT]]
func.func @invalid() -> f32 {
  %k0 = arith.constant 0.0 : f32
  %0 = arith.divf %k0, %k0 : f32
  return %0 : f32
}

// CHECK-LABEL: @plus_zero(
// CHECK: %[[RESULT:.*]] = arith.addf
// CHECK-NEXT: return %[[RESULT]]
func.func @plus_zero(%x: f32) -> f32 {
  %k0 = arith.constant 0.0 : f32
  %0 = arith.addf %x, %k0 : f32
  return %0 : f32
}

// CHECK-LABEL: @plus_minus_zero(
// CHECK-NEXT: return %arg0
func.func @plus_minus_zero(%x: f32) -> f32 {
  %k0 = arith.constant -0.0 : f32
  %0 = arith.addf %x, %k0 : f32
  return %0 : f32
}

// CHECK-LABEL: @times_one(
// CHECK-NEXT: return %arg0
func.func @times_one(%x: f32) -> f32 {
  %k0 = arith.constant 1.0 : f32
  %0 = arith.mulf %k0, %x : f32
  return %0 : f32
}

// CHECK-LABEL: @minimum(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @minimum() -> f32 {
  %k0 = arith.constant 0.0 : f32
  %k1 = arith.constant -0.0 : f32
  %0 = arith.minimumf %k0, %k1 : f32
  return %0 : f32
}

// CHECK-LABEL: @negation(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -1.500000e+00 : f128
// CHECK-NEXT: return %[[RESULT]]
func.func @negation() -> f128 {
  %k0 = arith.constant 1.5 : f128
  %0 = arith.negf %k0 : f128
  return %0 : f128
}

// CHECK-LABEL: @order(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant true
// CHECK-NEXT: return %[[RESULT]]
func.func @order() -> i1 {
  %k0 = arith.constant 0.0 : f32
  %k1 = arith.constant -0.0 : f32
  %0 = arith.cmpf ole, %k0, %k1 : f32
  return %0 : i1
}

// CHECK-LABEL: @maybe_nan(
// CHECK: %[[RESULT:.*]] = arith.cmpf
// CHECK-NEXT: return %[[RESULT]]
func.func @maybe_nan(%x: f32) -> i1 {
  %0 = arith.cmpf oeq, %x, %x : f32
  return %0 : i1
}

// CHECK-LABEL: @to_integer(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -2 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @to_integer() -> i8 {
  %k0 = arith.constant -2.9 : f32
  %0 = arith.fptosi %k0 : f32 to i8
  return %0 : i8
}

// CHECK-LABEL: @out_of_range(
// CHECK: %[[RESULT:.*]] = arith.fptoui
// CHECK-NEXT: return %[[RESULT]]
func.func @out_of_range() -> i8 {
  %k0 = arith.constant 256.0 : f32
  %0 = arith.fptoui %k0 : f32 to i8
  return %0 : i8
}

// CHECK-LABEL: @from_unsigned(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 2.550000e+02 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @from_unsigned() -> f32 {
  %k0 = arith.constant -1 : i8
  %0 = arith.uitofp %k0 : i8 to f32
  return %0 : f32
}

// CHECK-LABEL: @inexact_narrowing(
// CHECK: %[[RESULT:.*]] = arith.truncf
// CHECK-NEXT: return %[[RESULT]]
func.func @inexact_narrowing() -> f32 {
  %k0 = arith.constant 0.1 : f64
  %0 = arith.truncf %k0 : f64 to f32
  return %0 : f32
}

// CHECK-LABEL: @bits(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 1065353216 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @bits() -> i32 {
  %k0 = arith.constant 1.0 : f32
  %0 = arith.bitcast %k0 : f32 to i32
  return %0 : i32
}

// CHECK-LABEL: @half_to_even(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @half_to_even() -> f32 {
  %k0 = arith.constant -0.5 : f32
  %0 = math.roundeven %k0 : f32
  return %0 : f32
}

// CHECK-LABEL: @half_away(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @half_away() -> f32 {
  %k0 = arith.constant 2.5 : f32
  %0 = math.round %k0 : f32
  return %0 : f32
}

// CHECK-LABEL: @root(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 1.500000e+00 : f64
// CHECK-NEXT: return %[[RESULT]]
func.func @root() -> f64 {
  %k0 = arith.constant 2.25 : f64
  %0 = math.sqrt %k0 : f64
  return %0 : f64
}

// CHECK-LABEL: @negative_root(
// CHECK: %[[RESULT:.*]] = math.sqrt
// CHECK-NEXT: return %[[RESULT]]
func.func @negative_root() -> f64 {
  %k0 = arith.constant -1.0 : f64
  %0 = math.sqrt %k0 : f64
  return %0 : f64
}

// CHECK-LABEL: @sign(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: return %[[RESULT]]
func.func @sign() -> f32 {
  %k0 = arith.constant 2.0 : f32
  %k1 = arith.constant -0.0 : f32
  %0 = math.copysign %k0, %k1 : f32
  return %0 : f32
}

// CHECK-LABEL: @nan(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant true
// CHECK-NEXT: return %[[RESULT]]
func.func @nan() -> i1 {
  %k0 = arith.constant 0x7FC00000 : f32
  %0 = math.isnan %k0 : f32
  return %0 : i1
}

// CHECK-LABEL: @complex_constant(
// CHECK-NEXT: %[[RESULT:.*]] = complex.constant [1.000000e+00 : f32, 2.000000e+00 : f32]
// CHECK-NEXT: return %[[RESULT]]
func.func @complex_constant() -> complex<f32> {
  %k0 = arith.constant 1.0 : f32
  %k1 = arith.constant 2.0 : f32
  %0 = complex.create %k0, %k1 : complex<f32>
  return %0 : complex<f32>
}

// CHECK-LABEL: @imaginary_part(
// CHECK-NEXT: return %arg1
func.func @imaginary_part(%x: f32, %y: f32) -> f32 {
  %0 = complex.create %x, %y : complex<f32>
  %1 = complex.im %0 : complex<f32>
  return %1 : f32
}

// CHECK-LABEL: @conjugate_twice(
// CHECK-NEXT: return %arg0
func.func @conjugate_twice(%z: complex<f32>) -> complex<f32> {
  %0 = complex.conj %z : complex<f32>
  %1 = complex.conj %0 : complex<f32>
  return %1 : complex<f32>
}
