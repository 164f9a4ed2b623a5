// RUN: abies-opt %s --mem2reg | FileCheck %s
// RUN: abies-opt %s --mem2reg -o values.mlir && abies values.mlir -o program && ./program

// CHECK-LABEL: @triangle
// CHECK-NOT:   memref.
// CHECK:       ^bb1(%{{[0-9]+}}: i32, %{{[0-9]+}}: i32):
// CHECK-NOT:   memref.
// CHECK:       return
func.func @triangle(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %sum = memref.alloca() : memref<i32>
  %left = memref.alloca() : memref<i32>
  memref.store %zero, %sum[] : memref<i32>
  memref.store %n, %left[] : memref<i32>
  cf.br ^test
^test:
  %count = memref.load %left[] : memref<i32>
  %more = arith.cmpi sgt, %count, %zero : i32
  cf.cond_br %more, ^body, ^exit
^body:
  %old = memref.load %sum[] : memref<i32>
  %new = arith.addi %old, %count : i32
  memref.store %new, %sum[] : memref<i32>
  %next = arith.subi %count, %one : i32
  memref.store %next, %left[] : memref<i32>
  cf.br ^test
^exit:
  %total = memref.load %sum[] : memref<i32>
  return %total : i32
}

// A store in a nested region keeps the scalar in memory.
// CHECK-LABEL: @main
// CHECK:       memref.alloca
func.func @main() -> i32 {
  %four = arith.constant 4 : i32
  %ten = arith.constant 10 : i32
  %status = memref.alloca() : memref<i32>
  memref.store %four, %status[] : memref<i32>
  %got = call @triangle(%four) : (i32) -> i32
  %right = arith.cmpi eq, %got, %ten : i32
  scf.if %right {
    %zero = arith.constant 0 : i32
    memref.store %zero, %status[] : memref<i32>
  }
  %result = memref.load %status[] : memref<i32>
  return %result : i32
}
