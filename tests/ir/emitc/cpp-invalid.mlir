// RUN: abies-translate --mlir-to-cpp %s --split-input-file --verify-diagnostics

// expected-error @below {{'func.func' op with multiple blocks needs variables declared at top}}
func.func @f() {
  cf.br ^next
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{'cf.assert' op unable to find printer for op}}
  cf.assert %c, "never"
  return
}

// -----

// expected-error @below {{cannot emit integer type 'i128'}}
func.func private @f(i128)

// -----

// expected-error @below {{cannot emit float type 'f128'}}
func.func private @f() -> f128

// -----

// expected-error @below {{cannot emit type 'complex<f32>'}}
func.func private @f(complex<f32>)

// -----

// expected-error @below {{cannot emit unranked tensor type}}
func.func private @f(tensor<*xi8>)

// -----

// expected-error @below {{cannot emit tensor type with non static shape}}
func.func private @f(tensor<2x?xi8>)

// -----

// expected-error @below {{cannot emit tensor of array type 'tensor<2x!emitc.array<3xi8>>'}}
func.func private @f(tensor<2x!emitc.array<3xi8>>)

// -----

// expected-error @below {{cannot emit tuple of array type}}
func.func private @f(tuple<!emitc.array<3xi8>>)

// -----

// expected-error @below {{cannot emit pointer to array type '!emitc.ptr<!emitc.array<3xi8>>'}}
func.func private @f(!emitc.ptr<!emitc.array<3xi8>>)

// -----

// expected-error @below {{'func.func' op cannot emit lvalue type as argument type}}
func.func private @f(!emitc.lvalue<i8>)

// -----

// expected-error @below {{'func.func' op cannot emit array type as result type}}
func.func private @f() -> !emitc.array<3xi8>

// -----

func.func @f() {
  // expected-error @below {{expected floating point attribute to be f16, bf16, f32 or f64}}
  emitc.call_opaque "g"() {args = [1.0 : f128]} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{attribute has more than 1 nested reference}}
  emitc.call_opaque "g"() {args = [@a::@b::@c]} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot emit attribute: unit}}
  emitc.call_opaque "g"() {args = [unit]} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot emit attribute: dense<(1.000000e+00,2.000000e+00)> : tensor<complex<f32>>}}
  emitc.call_opaque "g"() {args = [dense<(1.0, 2.0)> : tensor<complex<f32>>]} : () -> ()
  return
}

// -----

// expected-error @below {{cannot emit an initializer of 1000000000000 elements}}
emitc.global @g : !emitc.array<1000000000000xi8> = dense<1>
