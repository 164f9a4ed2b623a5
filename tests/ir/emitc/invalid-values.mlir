// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.add' op requires that at most one operand is a pointer}}
  %0 = emitc.add %p, %p : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> !emitc.ptr<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>, %x: f64) {
  // expected-error @below {{'emitc.add' op requires that one operand is an integer or of opaque type if the other is a pointer}}
  %0 = emitc.add %x, %p : (f64, !emitc.ptr<i8>) -> !emitc.ptr<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>, %n: i8) {
  // expected-error @below {{'emitc.sub' op rhs can only be a pointer if lhs is a pointer}}
  %0 = emitc.sub %n, %p : (i8, !emitc.ptr<i8>) -> !emitc.ptr<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>, %x: f64) {
  // expected-error @below {{'emitc.sub' op requires that rhs is an integer, pointer or of opaque type if lhs is a pointer}}
  %0 = emitc.sub %p, %x : (!emitc.ptr<i8>, f64) -> !emitc.ptr<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.sub' op requires that the result is an integer, ptrdiff_t or of opaque type if lhs and rhs are pointers}}
  %0 = emitc.sub %p, %p : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> f64
  return
}

// -----

func.func @f(%a: !emitc.array<3xi8>) {
  // expected-error @below {{'emitc.cast' op operand type '!emitc.array<3xi8>' and result type '!emitc.ptr<f32>' are cast incompatible}}
  %0 = emitc.cast %a : !emitc.array<3xi8> to !emitc.ptr<f32>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.apply' op applicable operator must not be empty}}
  %0 = emitc.apply ""(%p) : (!emitc.ptr<i8>) -> i8
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.apply' op applicable operator is illegal}}
  %0 = emitc.apply "!"(%p) : (!emitc.ptr<i8>) -> i8
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.apply' op operand type must be an lvalue when applying `&`}}
  %0 = emitc.apply "&"(%p) : (!emitc.ptr<i8>) -> !emitc.ptr<i8>
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i8>) {
  // expected-error @below {{'emitc.apply' op result type must be a pointer when applying `&`}}
  %0 = emitc.apply "&"(%v) : (!emitc.lvalue<i8>) -> i64
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.apply' op operand type must be a pointer when applying `*`}}
  %0 = emitc.apply "*"(%n) : (i8) -> i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.constant' op string attributes are not supported, use #emitc.opaque instead}}
  %0 = "emitc.constant"() {value = "1"} : () -> i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.constant' op value must not be empty}}
  %0 = "emitc.constant"() {value = #emitc.opaque<"">} : () -> i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.variable' op requires attribute to either be an #emitc.opaque attribute or it's type ('f32') to match the op's result type ('i8')}}
  %0 = "emitc.variable"() {value = 1.0 : f32} : () -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.variable' op attribute 'value' failed to satisfy constraint: An opaque attribute or TypedAttr instance}}
  %0 = "emitc.variable"() {value = []} : () -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.literal' op value must not be empty}}
  %0 = emitc.literal "" : i8
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i8>, %n: i8) {
  // expected-error @below {{'emitc.assign' op cannot assign to block argument}}
  emitc.assign %n : i8 to %v : !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>, %x: f32) {
  %0 = emitc.dereference %p : !emitc.ptr<i8>
  // expected-error @below {{'emitc.assign' op requires value's type ('f32') to match variable's type ('i8')}}
  emitc.assign %x : f32 to %0 : !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%a: !emitc.array<3xi8>, %n: i8) {
  // expected-error @below {{'emitc.subscript' op on array operand requires number of indices (2) to match the rank of the array type (1)}}
  %0 = emitc.subscript %a[%n, %n] : (!emitc.array<3xi8>, i8, i8) -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%a: !emitc.array<3xi8>, %x: f32) {
  // expected-error @below {{'emitc.subscript' op on array operand requires index operand 0 to be integer-like, but got 'f32'}}
  %0 = emitc.subscript %a[%x] : (!emitc.array<3xi8>, f32) -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%a: !emitc.array<3xi8>, %n: i8) {
  // expected-error @below {{'emitc.subscript' op on array operand requires element type ('i8') and result type ('i1') to match}}
  %0 = emitc.subscript %a[%n] : (!emitc.array<3xi8>, i8) -> !emitc.lvalue<i1>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.subscript' op on pointer operand requires one index operand, but got 0}}
  %0 = emitc.subscript %p[] : (!emitc.ptr<i8>) -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.subscript' op on pointer operand requires index operand to be integer-like, but got '!emitc.ptr<i8>'}}
  %0 = emitc.subscript %p[%p] : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>, %n: i8) {
  // expected-error @below {{'emitc.subscript' op on pointer operand requires pointee type ('i8') and result type ('i1') to match}}
  %0 = emitc.subscript %p[%n] : (!emitc.ptr<i8>, i8) -> !emitc.lvalue<i1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.call_opaque' op callee must not be empty}}
  emitc.call_opaque ""() : () -> ()
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.call_opaque' op index argument is out of range}}
  emitc.call_opaque "g"(%n) {args = [-1 : index]} : (i8) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.call_opaque' op array argument has no type}}
  emitc.call_opaque "g"() {args = [[]]} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.call_opaque' op template argument has invalid type}}
  emitc.call_opaque "g"() {template_args = ["T"]} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'emitc.call_opaque' op cannot return array type}}
  %0 = emitc.call_opaque "g"() : () -> !emitc.array<3xi8>
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.verbatim' op requires operands for each placeholder in the format string}}
  emitc.verbatim "f({}, {});" args %n : i8
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.verbatim' op expected '}' after unescaped '{' at end of string}}
  emitc.verbatim "if ({}) {" args %n : i8
  return
}

// -----

func.func @f(%n: i8) {
  // expected-error @below {{'emitc.verbatim' op expected '}' after unescaped '{'}}
  emitc.verbatim "{ f({}); }" args %n : i8
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i8>, %p: !emitc.ptr<i8>, %n: i8) {
  // expected-error @below {{invalid kind of type specified: expected emitc.lvalue, but found '!emitc.ptr<i8>'}}
  emitc.assign %n : i8 to %p : !emitc.ptr<i8>
  return
}
