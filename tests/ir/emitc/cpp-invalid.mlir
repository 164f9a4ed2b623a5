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

// -----

emitc.func @f() -> i8 {
  %x = literal "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx" : i8
  %e = expression %x : (i8) -> i8 {
    %0 = add %x, %x : (i8, i8) -> i8
    %1 = add %0, %0 : (i8, i8) -> i8
    %2 = add %1, %1 : (i8, i8) -> i8
    %3 = add %2, %2 : (i8, i8) -> i8
    %4 = add %3, %3 : (i8, i8) -> i8
    %5 = add %4, %4 : (i8, i8) -> i8
    %6 = add %5, %5 : (i8, i8) -> i8
    %7 = add %6, %6 : (i8, i8) -> i8
    %8 = add %7, %7 : (i8, i8) -> i8
    %9 = add %8, %8 : (i8, i8) -> i8
    %10 = add %9, %9 : (i8, i8) -> i8
    %11 = add %10, %10 : (i8, i8) -> i8
    %12 = add %11, %11 : (i8, i8) -> i8
    %13 = add %12, %12 : (i8, i8) -> i8
    %14 = add %13, %13 : (i8, i8) -> i8
    %15 = add %14, %14 : (i8, i8) -> i8
    %16 = add %15, %15 : (i8, i8) -> i8
    %17 = add %16, %16 : (i8, i8) -> i8
    %18 = add %17, %17 : (i8, i8) -> i8
    yield %18 : i8
  }
  // expected-error @below {{cannot emit an expression this long}}
  return %e : i8
}
