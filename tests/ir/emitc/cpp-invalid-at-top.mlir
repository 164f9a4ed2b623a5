// RUN: abies-translate --mlir-to-cpp --declare-variables-at-top %s --split-input-file --verify-diagnostics

// expected-error @below {{'func.func' op cannot emit block argument #0 with type '!emitc.array<3xi8>'}}
func.func @f() {
  %0 = emitc.literal "a" : !emitc.array<3xi8>
  cf.br ^next(%0 : !emitc.array<3xi8>)
^next(%a: !emitc.array<3xi8>):
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot emit pointer to array type '!emitc.ptr<!emitc.array<3xi8>>'}}
  // expected-error @below {{unable to declare result variable for op}}
  %0 = emitc.call_opaque "g"() : () -> !emitc.ptr<!emitc.array<3xi8>>
  return
}
