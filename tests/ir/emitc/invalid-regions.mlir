// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: i8) {
  // expected-error @below {{custom op 'emitc.expression' expected function type}}
  %0 = emitc.expression %n : i8 {}
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{custom op 'emitc.expression' expected single return type}}
  emitc.expression %n : (i8) -> () {}
  return
}

// -----

func.func @f(%n: i8) {
  %0 = emitc.expression %n, %n : (i8, i8) -> i8 {
    // expected-error @below {{use of undeclared SSA value name}}
    yield %n : i8
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.expression' op requires one block argument for each operand, of the same type}}
  %0 = "emitc.expression"(%n) ({
  ^bb0(%m: i1):
    emitc.yield %m : i1
  }) : (i8) -> i1
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.expression' op must yield a value at termination}}
  %0 = emitc.expression %n : (i8) -> i8 {
    yield
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.expression' op yielded value has no defining op}}
  %0 = emitc.expression %n : (i8) -> i8 {
    yield %n : i8
  }
  return
}

// -----

func.func @f() {
  %0 = emitc.literal "1" : i8
  // expected-error @below {{'emitc.expression' op yielded value not defined within expression}}
  %1 = "emitc.expression"() ({
    emitc.yield %0 : i8
  }) : () -> i8
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.expression' op requires yielded type to match return type}}
  %0 = emitc.expression %n : (i8) -> i8 {
    %1 = logical_not %n : i8
    yield %1 : i1
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.expression' op contains an unsupported operation}}
  %0 = emitc.expression : () -> i8 {
    %1 = literal "1" : i8
    yield %1 : i8
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.expression' op requires exactly one result for each operation}}
  %0 = emitc.expression : () -> i8 {
    call_opaque "g"() : () -> ()
    %1 = call_opaque "h"() : () -> i8
    yield %1 : i8
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.expression' op contains an unused operation}}
  %0 = emitc.expression %n : (i8) -> i1 {
    %1 = logical_not %n : i8
    %2 = logical_not %n : i8
    yield %2 : i1
  }
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i8>) {
  // expected-error @below {{'emitc.expression' op requires exactly one use for operations with side effects}}
  %0 = emitc.expression %v : (!emitc.lvalue<i8>) -> i1 {
    %1 = load %v : !emitc.lvalue<i8>
    %2 = logical_not %1 : i8
    %3 = logical_or %2, %2 : i1, i1
    yield %3 : i1
  }
  return
}

// -----

func.func @f(%c: i1) {
  emitc.if %c {
    // expected-error @below {{'emitc.yield' op yields a value not returned by parent}}
    yield %c : i1
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.for' op expected body to have a single block argument for the induction variable}}
  "emitc.for"(%n, %n, %n) ({
    emitc.yield
  }) : (i8, i8, i8) -> ()
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.for' op expected induction variable to be same type as bounds and step}}
  "emitc.for"(%n, %n, %n) ({
  ^bb0(%i: index):
    emitc.yield
  }) : (i8, i8, i8) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.do' op condition region must contain exactly two operations: 'emitc.expression' followed by 'emitc.yield', but found 1 operations}}
  emitc.do {} while {
    yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.do' op expected first op in condition region to be 'emitc.expression', but got emitc.verbatim}}
  emitc.do {} while {
    verbatim "1"
    yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.do' op emitc.expression in condition region must return 'i1', but returns 'i8'}}
  emitc.do {} while {
    %0 = expression : () -> i8 {
      %1 = call_opaque "g"() : () -> i8
      yield %1 : i8
    }
    yield %0 : i8
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.do' op expected last op in condition region to be 'emitc.yield', but got emitc.verbatim}}
  emitc.do {} while {
    %0 = expression : () -> i1 {
      %1 = call_opaque "g"() : () -> i1
      yield %1 : i1
    }
    verbatim "1"
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.do' op expected condition region to return 1 value, but it returns 0 values}}
  emitc.do {} while {
    %0 = expression : () -> i1 {
      %1 = call_opaque "g"() : () -> i1
      yield %1 : i1
    }
    yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'emitc.yield' must return result of 'emitc.expression' from this condition region}}
  emitc.do {} while {
    %0 = expression : () -> i1 {
      %1 = call_opaque "g"() : () -> i1
      yield %1 : i1
    }
    yield %c : i1
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.do' op body region must not contain terminator}}
  emitc.do {
    yield
  } while {
    %0 = expression : () -> i1 {
      %1 = call_opaque "g"() : () -> i1
      yield %1 : i1
    }
    yield %0 : i1
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.switch' op expected region to end with emitc.yield, but got emitc.verbatim}}
  emitc.switch %n : i8
  case 1 {
    verbatim "g();"
  }
  default {}
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.switch' op has duplicate case value: 1}}
  emitc.switch %n : i8
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {}
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.switch' op expected each region to return 0 values, but default region returns 1}}
  emitc.switch %n : i8
  default {
    // expected-note @below {{see yield operation here}}
    yield %n : i8
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.switch' op default region cannot have arguments}}
  emitc.switch %n : i8
  default {
  ^bb0(%m: i8):
    yield
  }
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.switch' op has 0 case regions but 1 case values}}
  "emitc.switch"(%n) ({
    emitc.yield
  }) {cases = array<i64: 1>} : (i8) -> ()
  return
}
