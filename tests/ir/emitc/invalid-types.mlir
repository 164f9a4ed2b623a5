// RUN: abies-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{shape must not be empty}}
func.func private @f(!emitc.array<f64>)

// -----

// expected-error @below {{expected static shape}}
func.func private @f(!emitc.array<3x?xf64>)

// -----

// expected-error @below {{invalid array element type ''i7''}}
func.func private @f(!emitc.array<3xi7>)

// -----

// expected-error @below {{!emitc.lvalue must wrap supported emitc type, but got 'f128'}}
func.func private @f(!emitc.lvalue<f128>)

// -----

// expected-error @below {{!emitc.lvalue cannot wrap !emitc.array type}}
func.func private @f(!emitc.lvalue<!emitc.array<3xi8>>)

// -----

// expected-error @below {{expected non empty string in !emitc.opaque type}}
func.func private @f(!emitc.opaque<"">)

// -----

// expected-error @below {{pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead}}
func.func private @f(!emitc.opaque<"FILE *">)

// -----

// expected-error @below {{pointers to lvalues are not allowed}}
func.func private @f(!emitc.ptr<!emitc.lvalue<i8>>)

// -----

func.func @f(%a: i24) {
  // expected-error @below {{'emitc.unary_minus' op operand #0 must be type supported by EmitC, but got 'i24'}}
  %0 = emitc.unary_minus %a : (i24) -> i24
  return
}

// -----

func.func @f(%a: tuple<i8, f80>) {
  // expected-error @below {{'emitc.unary_plus' op operand #0 must be type supported by EmitC, but got 'tuple<i8, f80>'}}
  %0 = emitc.unary_plus %a : (tuple<i8, f80>) -> i8
  return
}

// -----

func.func @f(%a: f64) {
  // expected-error @below {{'emitc.rem' op operand #0 must be integer, index or opaque type supported by EmitC, but got 'f64'}}
  %0 = emitc.rem %a, %a : (f64, f64) -> f64
  return
}

// -----

func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @below {{'emitc.mul' op operand #0 must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC, but got '!emitc.ptr<i8>'}}
  %0 = emitc.mul %p, %p : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> i64
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i8>) {
  // expected-error @below {{'emitc.member' op operand #0 must be emitc.lvalue of EmitC opaque type values, but got '!emitc.lvalue<i8>'}}
  %0 = "emitc.member"(%v) {member = "x"} : (!emitc.lvalue<i8>) -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i8>) {
  // expected-error @below {{'emitc.member_of_ptr' op operand #0 must be emitc.lvalue of EmitC opaque type or EmitC pointer type values, but got '!emitc.lvalue<i8>'}}
  %0 = "emitc.member_of_ptr"(%v) {member = "x"} : (!emitc.lvalue<i8>) -> !emitc.lvalue<i8>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{'emitc.cmp' op attribute 'predicate' failed to satisfy constraint: allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6}}
  %0 = "emitc.cmp"(%a, %a) {predicate = 7} : (i8, i8) -> i1
  return
}
