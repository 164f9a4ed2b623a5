// Integer folding. What would be poison or undefined stays.
// RUN: abies-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @wraps(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -128 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @wraps() -> i8 {
  %k0 = arith.constant 127 : i8
  %k1 = arith.constant 1 : i8
  %0 = arith.addi %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @signed_overflow(
// CHECK: %[[RESULT:.*]] = arith.addi
// CHECK-NEXT: return %[[RESULT]]
func.func @signed_overflow() -> i8 {
  %k0 = arith.constant 127 : i8
  %k1 = arith.constant 1 : i8
  %0 = arith.addi %k0, %k1 overflow<nsw> : i8
  return %0 : i8
}

// CHECK-LABEL: @unsigned_overflow(
// CHECK: %[[RESULT:.*]] = arith.subi
// CHECK-NEXT: return %[[RESULT]]
func.func @unsigned_overflow() -> i8 {
  %k0 = arith.constant 1 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.subi %k0, %k1 overflow<nuw> : i8
  return %0 : i8
}

// CHECK-LABEL: @product(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 1 : i64
// CHECK-NEXT: return %[[RESULT]]
func.func @product() -> i64 {
  %k0 = arith.constant -1 : i64
  %0 = arith.muli %k0, %k0 overflow<nsw> : i64
  return %0 : i64
}

// CHECK-LABEL: @by_zero(
// CHECK: %[[RESULT:.*]] = arith.divsi
// CHECK-NEXT: return %[[RESULT]]
func.func @by_zero() -> i32 {
  %k0 = arith.constant 1 : i32
  %k1 = arith.constant 0 : i32
  %0 = arith.divsi %k0, %k1 : i32
  return %0 : i32
}

// CHECK-LABEL: @least_by_minus_one(
// CHECK: %[[RESULT:.*]] = arith.remsi
// CHECK-NEXT: return %[[RESULT]]
func.func @least_by_minus_one() -> i8 {
  %k0 = arith.constant -128 : i8
  %k1 = arith.constant -1 : i8
  %0 = arith.remsi %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @inexact(
// CHECK: %[[RESULT:.*]] = arith.divsi
// CHECK-NEXT: return %[[RESULT]]
func.func @inexact() -> i8 {
  %k0 = arith.constant 7 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.divsi %k0, %k1 exact : i8
  return %0 : i8
}

// CHECK-LABEL: @unsigned_quotient(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 127 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @unsigned_quotient() -> i8 {
  %k0 = arith.constant -1 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.divui %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @floor(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -4 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @floor() -> i8 {
  %k0 = arith.constant -7 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.floordivsi %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @ceiling(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -3 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @ceiling() -> i8 {
  %k0 = arith.constant -7 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.ceildivsi %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @remainder(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -1 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @remainder() -> i8 {
  %k0 = arith.constant -7 : i8
  %k1 = arith.constant 2 : i8
  %0 = arith.remsi %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @long_shift(
// CHECK: %[[RESULT:.*]] = arith.shli
// CHECK-NEXT: return %[[RESULT]]
func.func @long_shift() -> i8 {
  %k0 = arith.constant 1 : i8
  %k1 = arith.constant 8 : i8
  %0 = arith.shli %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @logical_shift(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 64 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @logical_shift() -> i8 {
  %k0 = arith.constant -128 : i8
  %k1 = arith.constant 1 : i8
  %0 = arith.shrui %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @arithmetic_shift(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -64 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @arithmetic_shift() -> i8 {
  %k0 = arith.constant -128 : i8
  %k1 = arith.constant 1 : i8
  %0 = arith.shrsi %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @unsigned_maximum(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -1 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @unsigned_maximum() -> i8 {
  %k0 = arith.constant -1 : i8
  %k1 = arith.constant 5 : i8
  %0 = arith.maxui %k0, %k1 : i8
  return %0 : i8
}

// CHECK-LABEL: @identity(
// CHECK-NEXT: return %arg0
func.func @identity(%a: i32) -> i32 {
  %k0 = arith.constant 1 : i32
  %0 = arith.muli %k0, %a : i32
  return %0 : i32
}

// CHECK-LABEL: @absorbing(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 0 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @absorbing(%a: i32) -> i32 {
  %k0 = arith.constant 0 : i32
  %0 = arith.andi %a, %k0 : i32
  return %0 : i32
}

// CHECK-LABEL: @not_commutative(
// CHECK: %[[RESULT:.*]] = arith.subi
// CHECK-NEXT: return %[[RESULT]]
func.func @not_commutative(%a: i32) -> i32 {
  %k0 = arith.constant 0 : i32
  %0 = arith.subi %k0, %a : i32
  return %0 : i32
}

// CHECK-LABEL: @itself(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 0 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @itself(%a: i32) -> i32 {
  %0 = arith.xori %a, %a : i32
  return %0 : i32
}

// CHECK-LABEL: @cancels(
// CHECK-NEXT: return %arg0
func.func @cancels(%a: i32, %b: i32) -> i32 {
  %0 = arith.addi %a, %b : i32
  %1 = arith.subi %0, %b : i32
  return %1 : i32
}

// CHECK-LABEL: @unsigned_order(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant false
// CHECK-NEXT: return %[[RESULT]]
func.func @unsigned_order() -> i1 {
  %k0 = arith.constant -1 : i8
  %k1 = arith.constant 1 : i8
  %0 = arith.cmpi ult, %k0, %k1 : i8
  return %0 : i1
}

// CHECK-LABEL: @reflexive(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant true
// CHECK-NEXT: return %[[RESULT]]
func.func @reflexive(%a: i32) -> i1 {
  %0 = arith.cmpi sle, %a, %a : i32
  return %0 : i1
}

// CHECK-LABEL: @select(
// CHECK-NEXT: return %arg1
func.func @select(%a: i32, %b: i32) -> i32 {
  %k0 = arith.constant false
  %0 = arith.select %k0, %a, %b : i32
  return %0 : i32
}

// CHECK-LABEL: @zero_extension(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 255 : i128
// CHECK-NEXT: return %[[RESULT]]
func.func @zero_extension() -> i128 {
  %k0 = arith.constant -1 : i8
  %0 = arith.extui %k0 : i8 to i128
  return %0 : i128
}

// CHECK-LABEL: @sign_extension(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -1 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @sign_extension() -> i32 {
  %k0 = arith.constant true
  %0 = arith.extsi %k0 : i1 to i32
  return %0 : i32
}

// CHECK-LABEL: @truncation(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 44 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @truncation() -> i8 {
  %k0 = arith.constant 300 : i32
  %0 = arith.trunci %k0 : i32 to i8
  return %0 : i8
}

// CHECK-LABEL: @lossy_truncation(
// CHECK: %[[RESULT:.*]] = arith.trunci
// CHECK-NEXT: return %[[RESULT]]
func.func @lossy_truncation() -> i8 {
  %k0 = arith.constant 300 : i32
  %0 = arith.trunci %k0 overflow<nuw> : i32 to i8
  return %0 : i8
}

// CHECK-LABEL: @there_and_back(
// CHECK-NEXT: return %arg0
func.func @there_and_back(%a: i8) -> i8 {
  %0 = arith.extsi %a : i8 to i32
  %1 = arith.trunci %0 : i32 to i8
  return %1 : i8
}

// CHECK-LABEL: @leading_zeros(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 5 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @leading_zeros() -> i8 {
  %k0 = arith.constant 5 : i8
  %0 = math.ctlz %k0 : i8
  return %0 : i8
}

// CHECK-LABEL: @trailing_zeros(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 8 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @trailing_zeros() -> i8 {
  %k0 = arith.constant 0 : i8
  %0 = math.cttz %k0 : i8
  return %0 : i8
}

// CHECK-LABEL: @ones(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 8 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @ones() -> i8 {
  %k0 = arith.constant -1 : i8
  %0 = math.ctpop %k0 : i8
  return %0 : i8
}

// CHECK-LABEL: @magnitude(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant 7 : i8
// CHECK-NEXT: return %[[RESULT]]
func.func @magnitude() -> i8 {
  %k0 = arith.constant -7 : i8
  %0 = math.absi %k0 : i8
  return %0 : i8
}

// CHECK-LABEL: @power(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -27 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @power() -> i32 {
  %k0 = arith.constant -3 : i32
  %k1 = arith.constant 3 : i32
  %0 = math.ipowi %k0, %k1 : i32
  return %0 : i32
}

// CHECK-LABEL: @negative_power(
// CHECK-NEXT: %[[RESULT:.*]] = arith.constant -1 : i32
// CHECK-NEXT: return %[[RESULT]]
func.func @negative_power() -> i32 {
  %k0 = arith.constant -1 : i32
  %k1 = arith.constant -3 : i32
  %0 = math.ipowi %k0, %k1 : i32
  return %0 : i32
}

// CHECK-LABEL: @power_of_zero(
// CHECK: %[[RESULT:.*]] = math.ipowi
// CHECK-NEXT: return %[[RESULT]]
func.func @power_of_zero() -> i32 {
  %k0 = arith.constant 0 : i32
  %k1 = arith.constant -1 : i32
  %0 = math.ipowi %k0, %k1 : i32
  return %0 : i32
}
