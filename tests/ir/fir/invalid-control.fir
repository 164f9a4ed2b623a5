// What FIR's loops, conditionals and multi-way branches refuse.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @test(%flag: i1, %int: i32) {
  fir.if %flag {
    // expected-error@+1 {{parent of result must have same arity}}
    fir.result %int : i32
  }
  return
}

// -----

func.func @test(%n: index, %int: i32) {
  %0 = fir.do_loop %k = %n to %n step %n -> index {
    // expected-error@+1 {{types mismatch between result op and its parent}}
    fir.result %int : i32
  }
  return
}

// -----

func.func @test(%n: index, %int: i32) {
  // expected-error@+1 {{mismatch in number of loop-carried values}}
  fir.do_loop %k = %n to %n step %n iter_args(%a = %int) {
  }
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{unordered loop has no final value}}
  %0 = fir.do_loop %k = %n to %n step %n unordered -> index {
  }
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{result #0 expected to be index}}
  %0 = fir.do_loop %k = %n to %n step %n -> i32 {
  }
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{expected body first argument to be an index}}
  "fir.do_loop"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    fir.result
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @test(%n: index, %intp: !fir.ref<i32>) {
  // expected-error@+1 {{mismatch in number of reduction variables}}
  "fir.do_loop"(%n, %n, %n, %intp) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> ({
  ^bb0(%k: index):
    fir.result
  }) : (index, index, index, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @test(%n: index, %int: i32) {
  // expected-error@+1 {{mismatch in number of loop-carried values}}
  "fir.do_loop"(%n, %n, %n, %int) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%k: index):
    fir.result
  }) : (index, index, index, i32) -> ()
  return
}

// -----

func.func @test(%n: index, %int: i32) {
  // expected-error@+1 {{mismatch in number of basic block args}}
  %0 = "fir.do_loop"(%n, %n, %n, %int) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%k: index):
    fir.result
  }) : (index, index, index, i32) -> i32
  return
}

// -----

func.func @test(%n: index, %int: i32) {
  // expected-error@+1 {{0th iter operand and defined value}}
  %0 = "fir.do_loop"(%n, %n, %n, %int) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%k: index, %a: f32):
    fir.result
  }) : (index, index, index, i32) -> f32
  return
}

// -----

func.func @test(%n: index, %int: i32) {
  // expected-error@+1 {{0th iter region arg and defined value}}
  %0 = "fir.do_loop"(%n, %n, %n, %int) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%k: index, %a: f32):
    fir.result
  }) : (index, index, index, i32) -> i32
  return
}

// -----

func.func @test(%n: index, %flag: i1) {
  // expected-error@+1 {{mismatch in number of loop-carried values}}
  %0 = fir.iterate_while (%k = %n to %n step %n) and (%ok = %flag) -> (index) {
  }
  return
}

// -----

func.func @test(%n: index, %flag: i1) {
  // expected-error@+1 {{expected body second argument to be an index argument}}
  %0:2 = fir.iterate_while (%k = %n to %n step %n) and (%ok = %flag) -> (index, i8) {
  }
  return
}

// -----

func.func @test(%n: index, %flag: i1) {
  // expected-error@+1 {{result #0 expected to be i1}}
  "fir.iterate_while"(%n, %n, %n, %flag) ({
  ^bb0(%k: index, %ok: i1):
    fir.result
  }) : (index, index, index, i1) -> ()
  return
}

// -----

func.func @test(%flag: i1, %int: i32) {
  // expected-error@+1 {{must have an else block if defining values}}
  %0 = fir.if %flag -> (i32) {
    fir.result %int : i32
  }
  return
}

// -----

func.func @test(%flag: i1) {
  // expected-error@+1 {{number of region weights to match number of regions: 1 vs 2}}
  fir.if %flag weights([1]) {
  }
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{expects a non-empty block}}
  fir.do_concurrent {
  ^bb0:
  }
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{must be terminated by 'fir.do_concurrent.loop'}}
  fir.do_concurrent {
    fir.unreachable
  }
  return
}

// -----

func.func @test() {
  fir.do_concurrent {
    // expected-error@+1 {{needs at least one tuple element}}
    fir.do_concurrent.loop () = () to () step () {
    }
  }
  return
}

// -----

func.func @test(%n: index) {
  fir.do_concurrent {
    // expected-error@+1 {{different number of tuple elements}}
    fir.do_concurrent.loop (%k) = (%n) to (%n, %n) step (%n) {
    }
  }
  return
}

// -----

func.func @test(%n: index) {
  fir.do_concurrent {
    // expected-error@+1 {{induction variables: 2 as bound and step values: 1}}
    fir.do_concurrent.loop (%j, %k) = (%n) to (%n) step (%n) {
    }
  }
  return
}

// -----

func.func @test(%n: index, %intp: !fir.ref<i32>) {
  fir.do_concurrent {
    // expected-error@+1 {{mismatch in number of local arg and types}}
    fir.do_concurrent.loop (%k) = (%n) to (%n) step (%n) local(@l %intp -> %a : !fir.ref<i32>, !fir.ref<i32>) {
    }
  }
  return
}

// -----

func.func @test(%n: index) {
  fir.do_concurrent {
    // expected-error@+1 {{induction variable to be of index type}}
    "fir.do_concurrent.loop"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    ^bb0(%k: i8):
    }) : (index, index, index) -> ()
  }
  return
}

// -----

func.func @test(%n: index, %intp: !fir.ref<i32>) {
  fir.do_concurrent {
    // expected-error@+1 {{mismatch in number of reduction variables}}
    "fir.do_concurrent.loop"(%n, %n, %n, %intp) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
    ^bb0(%k: index, %a: !fir.ref<i32>):
    }) : (index, index, index, !fir.ref<i32>) -> ()
  }
  return
}

// -----

func.func @test(%n: index, %intp: !fir.ref<i32>) {
  fir.do_concurrent {
    // expected-error@+1 {{mismatch in number of local variables and their symbols}}
    "fir.do_concurrent.loop"(%n, %n, %n, %intp) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>}> ({
    ^bb0(%k: index, %a: !fir.ref<i32>):
    }) : (index, index, index, !fir.ref<i32>) -> ()
  }
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{must be an integer}}
  fir.select %x : f32 [unit, ^next]
^next:
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{must be an integer, character, or logical}}
  fir.select_case %x : f32 [unit, ^next]
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{must be a fir.class or fir.box type}}
  fir.select_type %int : i32 [unit, ^next]
^next:
  return
}

// -----

func.func @test(%scalarbox: !fir.box<f32>) {
  // expected-error@+1 {{selector must be polymorphic}}
  fir.select_type %scalarbox : !fir.box<f32> [unit, ^next]
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{must have at least one successor}}
  fir.select %int : i32 []
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{invalid case alternative}}
  fir.select_rank %int : i32 ["one", ^next]
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{incorrect select case attribute type}}
  fir.select_case %int : i32 [1, ^next]
^next:
  return
}

// -----

func.func @test(%object: !fir.class<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{invalid type-case alternative}}
  fir.select_type %object : !fir.class<!fir.type<t{i:i32}>> [1, ^next]
^next:
  return
}

// -----

func.func @test(%object: !fir.class<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{default must be the last attribute}}
  fir.select_type %object : !fir.class<!fir.type<t{i:i32}>> [unit, ^next, #fir.type_is<!fir.type<t{i:i32}>>, ^next]
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{number of cases and targets don't match}}
  "fir.select"(%int)[^next] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{number of conditions and successors don't match}}
  "fir.select_case"(%int)[^next] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{incorrect number of successor operand groups}}
  "fir.select"(%int)[^next] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [unit], target_operand_offsets = array<i32: 1>} : (i32) -> ()
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{incorrect number of compare operand groups}}
  "fir.select_case"(%int)[^next] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [#fir.point], target_operand_offsets = array<i32: 0>} : (i32) -> ()
^next:
  return
}
