// RUN: abies-opt %s --sccp | FileCheck %s

// The value that goes around the loop is 1 on every path that can be taken.
// CHECK-LABEL: @steady
// CHECK:       ^bb1(%{{.*}}: i32):
// CHECK-NEXT:  %[[ONE:.*]] = arith.constant 1 : i32
// CHECK:       return %[[ONE]]
func.func @steady(%again: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%x: i32):
  %differs = arith.cmpi ne, %x, %one : i32
  cf.cond_br %differs, ^never, ^latch
^never:
  %two = arith.constant 2 : i32
  cf.br ^head(%two : i32)
^latch:
  %square = arith.muli %x, %x : i32
  cf.cond_br %again, ^head(%square : i32), ^exit
^exit:
  return %x : i32
}

// CHECK-LABEL: @growing
// CHECK:       ^bb1(%[[X:.*]]: i32):
// CHECK:       return %[[X]]
func.func @growing(%again: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^head(%one : i32)
^head(%x: i32):
  %next = arith.addi %x, %one : i32
  cf.cond_br %again, ^head(%next : i32), ^exit
^exit:
  return %x : i32
}
