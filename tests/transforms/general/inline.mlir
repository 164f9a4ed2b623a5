// RUN: abies-opt %s --inline='max-iterations=4' | FileCheck %s
// RUN: abies-opt %s --inline -o inlined.mlir && abies inlined.mlir -o program && ./program

// CHECK-NOT: @twice
func.func private @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}

// CHECK-NOT: @magnitude
func.func private @magnitude(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %negative = arith.cmpi slt, %x, %zero : i32
  cf.cond_br %negative, ^flip, ^keep
^flip:
  %flipped = arith.subi %zero, %x : i32
  return %flipped : i32
^keep:
  return %x : i32
}

// CHECK-LABEL: @factorial
// CHECK: call @factorial
func.func private @factorial(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %done = arith.cmpi sle, %n, %one : i32
  %result = scf.if %done -> i32 {
    scf.yield %one : i32
  } else {
    %less = arith.subi %n, %one : i32
    %rest = func.call @factorial(%less) : (i32) -> i32
    %product = arith.muli %n, %rest : i32
    scf.yield %product : i32
  }
  return %result : i32
}

// CHECK-LABEL: @main
// CHECK: call @factorial
// CHECK-NOT: call
func.func @main() -> i32 {
  %three = arith.constant 3 : i32
  %six = call @factorial(%three) : (i32) -> i32
  %minus = arith.subi %three, %six : i32
  %size = call @magnitude(%minus) : (i32) -> i32
  %again = call @twice(%size) : (i32) -> i32
  %status = arith.subi %again, %six : i32
  return %status : i32
}
