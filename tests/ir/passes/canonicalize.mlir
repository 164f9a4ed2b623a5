// RUN: abies-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s

// CHECK-LABEL: @folds_chains
// CHECK-NEXT:    %[[C:.*]] = arith.constant 25 : i32
// CHECK-NEXT:    return %[[C]]
func.func @folds_chains() -> i32 {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %sum = arith.addi %two, %three : i32
  %square = arith.muli %sum, %sum : i32
  return %square : i32
}

// CHECK-LABEL: @puts_constants_on_the_right
// CHECK:         arith.addi %arg0, %c2_i32
func.func @puts_constants_on_the_right(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %sum = arith.addi %two, %x : i32
  return %sum : i32
}

// CHECK-LABEL: @gathers_constants
// CHECK-NEXT:    %[[C:.*]] = arith.constant 7 : i32
// CHECK-NEXT:    fir.if
// CHECK-NEXT:      fir.store %[[C]]
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[C]]
func.func @gathers_constants(%flag: i1, %address: !fir.ref<i32>) -> i32 {
  fir.if %flag {
    %inner = arith.constant 7 : i32
    fir.store %inner to %address : !fir.ref<i32>
  }
  %outer = arith.constant 7 : i32
  return %outer : i32
}

// CHECK-LABEL: @keeps_constants_inside_unknown_operations
// CHECK-NEXT:    "test.region"
// CHECK-NEXT:      arith.constant 7
func.func @keeps_constants_inside_unknown_operations() {
  "test.region"() ({
    %inner = arith.constant 7 : i32
    "test.use"(%inner) : (i32) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @removes_only_what_has_no_effect
// CHECK-NEXT:    fir.load %arg2
// CHECK-NEXT:    "test.effect"
// CHECK-NEXT:    return
func.func @removes_only_what_has_no_effect(%flag: i1, %plain: !fir.ref<i32>,
                                           %volatile: !fir.ref<i32, volatile>) {
  %value = fir.load %plain : !fir.ref<i32>
  %square = arith.muli %value, %value : i32
  %chosen = fir.if %flag -> i32 {
    fir.result %square : i32
  } else {
    fir.result %value : i32
  }
  %observed = fir.load %volatile : !fir.ref<i32, volatile>
  %result = "test.effect"() : () -> i32
  return
}

// CHECK-LABEL: @merges_blocks_and_drops_unreachable_ones
// CHECK-NEXT:    %[[C:.*]] = arith.constant 4 : i32
// CHECK-NEXT:    return %[[C]]
// CHECK-NEXT:  }
func.func @merges_blocks_and_drops_unreachable_ones() -> i32 {
  %two = arith.constant 2 : i32
  cf.br ^middle(%two : i32)
^last(%result: i32):
  return %result : i32
^middle(%x: i32):
  %sum = arith.addi %x, %x : i32
  cf.br ^last(%sum : i32)
^unreachable:
  %self = arith.addi %self, %two : i32
  cf.br ^last(%self : i32)
}

// CHECK-LABEL: @keeps_loops
// CHECK-NEXT:    cf.br ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    cf.br ^bb1
func.func @keeps_loops() {
  cf.br ^head
^head:
  cf.br ^tail
^tail:
  cf.br ^head
}

// CHECK-LABEL: @follows_known_conditions
// CHECK-NEXT:    %[[C:.*]] = arith.constant 2 : i32
// CHECK-NEXT:    return %[[C]]
// CHECK-NEXT:  }
func.func @follows_known_conditions(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %differ = arith.cmpi ne, %one, %one : i32
  cf.cond_br %differ, ^join(%x : i32), ^join(%one : i32)
^join(%y: i32):
  %sum = arith.addi %y, %one : i32
  return %sum : i32
}

// CHECK-LABEL: @keeps_a_join_that_has_other_edges
// CHECK:         cf.cond_br %arg1, ^[[JOIN:bb.]](%arg0 : i32), ^[[OTHER:bb.]]
// CHECK:       ^[[OTHER]]:
// CHECK-NEXT:    cf.br ^[[JOIN]](%c1_i32 : i32)
// CHECK:       ^[[JOIN]](%[[Y:.*]]: i32):
// CHECK-NEXT:    return %[[Y]]
func.func @keeps_a_join_that_has_other_edges(%x: i32, %flag: i1) -> i32 {
  %true = arith.constant true
  %one = arith.constant 1 : i32
  cf.cond_br %flag, ^join(%x : i32), ^other
^other:
  cf.cond_br %true, ^join(%one : i32), ^never
^never:
  cf.cond_br %true, ^never, ^join(%x : i32)
^join(%y: i32):
  return %y : i32
}

// CHECK-LABEL: @drops_a_loop_that_is_never_entered
// CHECK-NEXT:    return %arg0
// CHECK-NEXT:  }
func.func @drops_a_loop_that_is_never_entered(%x: i32) -> i32 {
  %false = arith.constant false
  %zero = arith.constant 0 : i32
  cf.cond_br %false, ^head(%x : i32), ^exit(%x : i32)
^head(%y: i32):
  %sum = arith.addi %y, %zero : i32
  cf.cond_br %false, ^exit(%sum : i32), ^head(%sum : i32)
^exit(%result: i32):
  return %result : i32
}
