// RUN: abies-translate --mlir-to-cpp %s --split-input-file --verify-diagnostics

emitc.func @outside_c11() {
  // expected-error@+1 {{can be printed only in a module with the 'emitc.c11' attribute}}
  comment "text"
  return
}

// -----

module attributes {emitc.c11} {
  // expected-error@+1 {{cannot be printed as part of C11 output}}
  emitc.include "stdio.h"
}

// -----

emitc.func @f(%0: i32) {
  // expected-error@+1 {{result must point to the type of its operand}}
  %1 = temporary %0 : (i32) -> !emitc.ptr<i64>
  return
}

// -----

emitc.func @f() {
  // expected-error@+1 {{@f does not name data}}
  %0 = data_address @f : !emitc.ptr<i32>
  return
}

// -----

emitc.data extern @table : i32[2]
emitc.func @f() {
  // expected-error@+1 {{must be marked 'array' exactly when its data has a count}}
  %0 = data_address @table : !emitc.ptr<i32>
  return
}

// -----

emitc.func @f() {
  // expected-error@+1 {{@missing does not name a function}}
  %0 = function_address @missing : !emitc.opaque<"abies_procedure">
  return
}

// -----

emitc.func @f(%0: i32) {
  // expected-error@+1 {{takes one element for a member of a union}}
  %1 = aggregate(%0, %0) {member = "m"} : (i32, i32) -> !emitc.opaque<"union u">
  return
}

// -----

emitc.func @f(%0: i32) {
  // expected-error@+1 {{needs a first index and a count for each element}}
  %1 = aggregate(%0) {runs = array<i64: 0>} : (i32) -> !emitc.array<2xi32>
  return
}

// -----

emitc.data static @d : i32 {
  // expected-error@+1 {{must make an array from dense elements}}
  %0 = elements(1 : i32) : i32
  initializer %0 : i32
}

// -----

emitc.func @f() {
  // expected-error@+1 {{test must end with 'emitc.condition'}}
  loop { comment "test" } body { comment "body" } step { comment "step" }
  return
}

// -----

emitc.func @f(%0: i1) {
  // expected-error@+1 {{body and step take no terminator}}
  loop { condition %0 } body { condition %0 } step { comment "step" }
  return
}

// -----

emitc.func @f(%0: i1) {
  // expected-error@+1 {{step must be an expression}}
  loop { condition %0 } body { comment "body" } step { if %0 {} }
  return
}

// -----

// expected-error@+1 {{cannot have an initializer with this linkage}}
emitc.data extern @d : i32 {
  %0 = literal "1" : i32
  initializer %0 : i32
}

// -----

emitc.data static @d : i32 {
  // expected-error@+1 {{is not a constant expression}}
  %0 = compute "rand"() : () -> i32
  initializer %0 : i32
}

// -----

emitc.func @f(i32)
// expected-error@+1 {{target must be a function with an argument at that position}}
emitc.closure_pool @pool for @f {position = 1, size = 4}

// -----

emitc.func @f(i32)
// expected-error@+1 {{size must be 4, 256 or 1024}}
emitc.closure_pool @pool for @f {position = 0, size = 5}

// -----

// expected-error@+1 {{non-empty array of members}}
emitc.struct "empty" []
