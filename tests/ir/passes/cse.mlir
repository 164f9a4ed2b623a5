// RUN: abies-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// CHECK-LABEL: @pure
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT:    %[[NSW:.*]] = arith.addi %arg0, %arg1 overflow<nsw>
// CHECK-NEXT:    %[[XY:.*]] = arith.subi %arg0, %arg1
// CHECK-NEXT:    %[[YX:.*]] = arith.subi %arg1, %arg0
// CHECK-NEXT:    "test.use"(%[[SUM]], %[[SUM]], %[[NSW]], %[[XY]], %[[YX]])
func.func @pure(%x: i32, %y: i32) {
  %0 = arith.addi %x, %y : i32
  %1 = arith.addi %y, %x : i32
  %2 = arith.addi %x, %y overflow<nsw> : i32
  %3 = arith.subi %x, %y : i32
  %4 = arith.subi %y, %x : i32
  %unused = arith.muli %x, %y : i32
  "test.use"(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i32) -> ()
  return
}

// CHECK-LABEL: @dominance
// CHECK-COUNT-1: arith.addi
// CHECK-NOT:     arith.addi
// CHECK:       ^bb1:
// CHECK-NEXT:    arith.muli
// CHECK:       ^bb2:
// CHECK-NEXT:    arith.muli
func.func @dominance(%flag: i1, %x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  "test.use"(%0) : (i32) -> ()
  cf.cond_br %flag, ^left, ^right
^left:
  %1 = arith.addi %x, %x : i32
  %2 = arith.muli %1, %x : i32
  return %2 : i32
^right:
  %3 = arith.muli %0, %x : i32
  return %3 : i32
}

// CHECK-LABEL: @reads
// CHECK-NEXT:    %[[BEFORE:.*]] = fir.load
// CHECK-NEXT:    fir.if
// CHECK-NEXT:      fir.store %[[BEFORE]]
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[AFTER:.*]] = fir.load
// CHECK-NEXT:    "test.use"(%[[BEFORE]], %[[AFTER]])
func.func @reads(%flag: i1, %a: !fir.ref<i32>, %b: !fir.ref<i32>) {
  %0 = fir.load %a : !fir.ref<i32>
  %1 = fir.load %a : !fir.ref<i32>
  fir.if %flag {
    fir.store %1 to %b : !fir.ref<i32>
  }
  %2 = fir.load %a : !fir.ref<i32>
  "test.use"(%0, %2) : (i32, i32) -> ()
  return
}

// A loop's body sees its own later writes.
// CHECK-LABEL: @reads_in_loops
// CHECK-COUNT-3: fir.load
func.func @reads_in_loops(%flag: i1, %n: index, %a: !fir.ref<i32>) {
  %0 = fir.load %a : !fir.ref<i32>
  cf.br ^head
^head:
  %1 = fir.load %a : !fir.ref<i32>
  fir.do_loop %i = %n to %n step %n {
    %2 = fir.load %a : !fir.ref<i32>
    "test.use"(%0, %1, %2) : (i32, i32, i32) -> ()
  }
  cf.cond_br %flag, ^head, ^exit
^exit:
  return
}

// CHECK-LABEL: @distinct
// CHECK-COUNT-2: fir.alloca
// CHECK-COUNT-2: fir.load
func.func @distinct(%a: !fir.ref<i32, volatile>) {
  %0 = fir.alloca i32
  %1 = fir.alloca i32
  %2 = fir.load %a : !fir.ref<i32, volatile>
  %3 = fir.load %a : !fir.ref<i32, volatile>
  "test.use"(%0, %1, %2, %3) : (!fir.ref<i32>, !fir.ref<i32>, i32, i32) -> ()
  return
}

// CHECK-LABEL: @unknown_operations_may_be_isolated
// CHECK-COUNT-2: arith.constant 1
func.func @unknown_operations_may_be_isolated() {
  %0 = arith.constant 1 : i32
  "test.region"(%0) ({
    %1 = arith.constant 1 : i32
    "test.use"(%1) : (i32) -> ()
  }) : (i32) -> ()
  return
}
