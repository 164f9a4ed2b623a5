// RUN: abies-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{'emitc.func' op cannot have lvalue type as argument}}
emitc.func @f(!emitc.lvalue<i8>)

// -----

// expected-error @below {{'emitc.func' op requires zero or exactly one result, but has 2}}
emitc.func @f() -> (i8, i8)

// -----

// expected-error @below {{'emitc.func' op cannot return array type}}
emitc.func @f() -> !emitc.array<3xi8>

// -----

// expected-error @below {{'emitc.func' op arguments may only have dialect attributes}}
emitc.func @f(i8 {plain})

// -----

// expected-error @below {{'emitc.func' op expects result attribute array to have the same number of elements as the number of function results, got 1, but expected 0}}
"emitc.func"() ({}) {sym_name = "f", function_type = () -> (), res_attrs = [{}]} : () -> ()

// -----

// expected-error @below {{'emitc.func' op entry block must have 1 arguments to match function signature}}
"emitc.func"() ({
  emitc.return
}) {sym_name = "f", function_type = (i8) -> ()} : () -> ()

// -----

// expected-error @below {{'emitc.func' op type of entry block argument #0('i1') must match the type of the corresponding argument in function signature('i8')}}
"emitc.func"() ({
^bb0(%c: i1):
  emitc.return
}) {sym_name = "f", function_type = (i8) -> ()} : () -> ()

// -----

emitc.func @f(%n: i8) {
  // expected-error @below {{'emitc.return' op has 1 operands, but enclosing function (@f) returns 0}}
  return %n : i8
}

// -----

emitc.func @f(%n: i8) -> i1 {
  // expected-error @below {{type of the return operand ('i8') doesn't match function result type ('i1') in function @f}}
  return %n : i8
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.call' op 'f' does not reference a valid function}}
  emitc.call @f() : () -> ()
  return
}

// -----

emitc.func @f(%n: i8) {
  // expected-error @below {{'emitc.call' op incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}

// -----

emitc.func @f(%n: i8, %c: i1) {
  // expected-error @below {{'emitc.call' op operand type mismatch: expected operand type 'i1', but provided 'i8' for operand number 1}}
  call @f(%n, %n) : (i8, i8) -> ()
  return
}

// -----

emitc.func @f() {
  // expected-error @below {{'emitc.call' op incorrect number of results for callee}}
  %0 = call @f() : () -> i8
  return
}

// -----

emitc.func @f() -> i1 {
  // expected-error @below {{'emitc.call' op result type mismatch at index 0}}
  // expected-note @below {{op result types: 'i8'}}
  // expected-note @below {{function result types: 'i1'}}
  %0 = call @f() : () -> i8
  %1 = logical_not %0 : i8
  return %1 : i1
}

// -----

// expected-error @below {{'emitc.declare_func' op 'missing' does not reference a valid function}}
emitc.declare_func @missing

// -----

// expected-error @below {{'emitc.global' op expected valid emitc type}}
emitc.global @g : i3

// -----

// expected-error @below {{'emitc.global' op cannot have both static and extern specifiers}}
emitc.global extern static @g : i8

// -----

// expected-error @below {{custom op 'emitc.global' initial value should be a integer, float, elements or opaque attribute}}
emitc.global @g : i8 = [1]

// -----

// expected-error @below {{'emitc.global' op initial value should be a integer, float, elements or opaque attribute, but got "1"}}
"emitc.global"() {sym_name = "g", type = i8, initial_value = "1"} : () -> ()

// -----

// expected-error @below {{'emitc.global' op expected array type, but got 'i8'}}
"emitc.global"() {sym_name = "g", type = i8, initial_value = dense<1> : tensor<3xi8>} : () -> ()

// -----

// expected-error @below {{'emitc.global' op initial value expected to be of type 'i8', but was of type 'i16'}}
"emitc.global"() {sym_name = "g", type = i8, initial_value = 1 : i16} : () -> ()

// -----

// expected-error @below {{'emitc.get_global' op 'missing' does not reference a valid emitc.global}}
%0 = emitc.get_global @missing : !emitc.lvalue<i8>

// -----

emitc.global @g : !emitc.array<3xi8>
// expected-error @below {{'emitc.get_global' op on array type expects result type '!emitc.lvalue<i8>' to match type '!emitc.array<3xi8>' of the global @g}}
%0 = emitc.get_global @g : !emitc.lvalue<i8>

// -----

emitc.global @g : i8
// expected-error @below {{'emitc.get_global' op on non-array type expects result type to be an lvalue type for the global @g}}
%0 = emitc.get_global @g : !emitc.array<3xi8>

// -----

emitc.global @g : i1
// expected-error @below {{'emitc.get_global' op on non-array type expects result inner type 'i8' to match type 'i1' of the global @g}}
%0 = emitc.get_global @g : !emitc.lvalue<i8>

// -----

// expected-error @below {{'emitc.field' op field must be nested within an emitc.class operation}}
emitc.field @x : i8

// -----

emitc.class @C {
  // expected-error @below {{'emitc.field' op field must have a non-empty symbol name}}
  "emitc.field"() {sym_name = "", type = i8} : () -> ()
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.get_field' op  must be nested within an emitc.class operation}}
  %0 = emitc.get_field @x : i8
  return
}

// -----

emitc.class @C {
  // expected-error @below {{'emitc.get_field' op field '@x' not found in the class}}
  %0 = emitc.get_field @x : i8
}

// -----

emitc.class @C {
  emitc.field @x : i1
  // expected-error @below {{'emitc.get_field' op result type 'i8' does not match field '@x' type 'i1'}}
  %0 = emitc.get_field @x : i8
}

// -----

// expected-error @below {{custom op 'emitc.include' expected string attribute}}
emitc.include <stdio>

// -----

// expected-error @below {{custom op 'emitc.include' expected trailing '>' for standard include}}
emitc.include <"stdio.h")
