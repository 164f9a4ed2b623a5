// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: index) {
  // expected-error @below {{custom op 'scf.for' mismatch in number of loop-carried values and defined values}}
  scf.for %i = %n to %n step %n iter_args(%s = %n) -> (index, index) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.for' op mismatch in number of loop-carried values and defined values}}
  "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.for' op mismatch in number of basic block args and defined values}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.for' op expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: i8):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'scf.for' op types mismatch between 0th iter operand and defined value}}
  %0 = "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: i8, %s: i1):
    scf.yield %s : i1
  }) : (i8, i8, i8, i8) -> i1
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'scf.for' op types mismatch between 0th iter region arg and defined value}}
  %0 = "scf.for"(%n, %n, %n, %n) ({
  ^bb0(%i: i8, %s: i1):
    scf.yield %i : i8
  }) : (i8, i8, i8, i8) -> i8
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'scf.for' op operand #0 must be signless integer or index, but got 'f32'}}
  scf.for %i = %x to %x step %x : f32 {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.for' op along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %0 = scf.for %i = %n to %n step %n iter_args(%s = %n) -> index {}
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'scf.if' op must have an else block if defining values}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%c: i1, %n: i8) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'i8' should match successor input type #0 'i1'}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  } else {
    scf.yield %n : i8
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{custom op 'scf.while' expected as many input types as operands (expected 1 got 0)}}
  scf.while (%a = %c) : () -> () {} do {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @below {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'scf.while' op expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    // expected-note @below {{terminator here}}
    scf.condition(%c)
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to Region #1: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.yield to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'scf.index_switch' op expected result #0 of each region to be 'i8'}}
  %0 = scf.index_switch %n -> i8
  default {
    // expected-note @below {{default region returns 'index' here}}
    scf.yield %n : index
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.execute_region' op region needs to have at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.execute_region' op region cannot have any arguments}}
  "scf.execute_region"() ({
  ^bb0(%n: i8):
    scf.yield
  }) : () -> ()
  return
}
