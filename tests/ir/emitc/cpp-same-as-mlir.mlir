// The emitter writes what MLIR's does, byte for byte.
// RUN: mlir-translate-22 --mlir-to-cpp --file-id=a %S/round-trip.mlir -o %t
// RUN: abies-translate --mlir-to-cpp --file-id=a %S/round-trip.mlir | diff - %t
// RUN: mlir-translate-22 --mlir-to-cpp --declare-variables-at-top %S/round-trip.mlir -o %t
// RUN: abies-translate --mlir-to-cpp --declare-variables-at-top %S/round-trip.mlir | diff - %t
// RUN: mlir-translate-22 --mlir-to-cpp --declare-variables-at-top %s -o %t
// RUN: abies-translate --mlir-to-cpp --declare-variables-at-top %s | diff - %t

func.func @constants_and_blocks(%a: i32, %c: i1) -> (i32, i32) {
  %f = "emitc.constant"() {value = 0.1 : f32} : () -> f32
  %f1 = "emitc.constant"() {value = 2.0 : f16} : () -> f16
  %f2 = "emitc.constant"() {value = 100.0 : bf16} : () -> bf16
  %f3 = "emitc.constant"() {value = 0xFFF0000000000000 : f64} : () -> f64
  %f4 = "emitc.constant"() {value = 0.0 : f64} : () -> f64
  %f5 = "emitc.constant"() {value = 123456789012345678901234.0 : f64} : () -> f64
  %f6 = "emitc.constant"() {value = -0.0 : f32} : () -> f32
  %f7 = "emitc.constant"() {value = 0.1 : f16} : () -> f16
  %f8 = "emitc.constant"() {value = 0.3 : f64} : () -> f64
  %f9 = "emitc.constant"() {value = 255 : ui8} : () -> ui8
  %t = "emitc.constant"() {value = dense<[1,2]> : tensor<2xi32>} : () -> tensor<2xi32>
  %t2 = emitc.call_opaque "t"() : () -> tuple<i32, tensor<f32>>
  %q:2 = call @constants_and_blocks(%a, %c) : (i32, i1) -> (i32, i32)
  cf.cond_br %c, ^a(%a : i32), ^b
^a(%x: i32):
  cf.br ^b
^b:
  return %a, %a : i32, i32
}

emitc.func @where_expressions_are_inlined(%a: i32, %c: i1, %p: !emitc.ptr<i32>) -> i32 {
  %0 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %1 = mul %0, %a : (i32, i32) -> i32
  %2 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %3 = call_opaque "f"(%2) : (i32) -> i32
  %4 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %s = subscript %p[%4] : (!emitc.ptr<i32>, i32) -> !emitc.lvalue<i32>
  %5 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  assign %5 : i32 to %s : <i32>
  %6 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %7 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %8 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  for %i = %6 to %7 step %8 : i32 {}
  %9 = expression %a : (i32) -> i1 {
    %x = cmp lt, %a, %a : (i32,i32) -> i1
    yield %x : i1
  }
  if %9 {}
  %10 = expression %a : (i32) -> i32 {
    %x = call_opaque "f"(%a) : (i32) -> i32
    yield %x : i32
  }
  verbatim "x({})" args %10 : i32
  %11 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  switch %11 : i32 default {}
  %12 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %13 = expression %12, %c : (i32, i1) -> i32 { 
    %x = cast %12 : i32 to i8
    %y = cast %x : i8 to i32
    %z = call_opaque "f"(%y) : (i32) -> i32
    %w = call_opaque "g"(%z) : (i32) -> i32
    %k = "emitc.constant"() {value = #emitc.opaque<"LIMIT">} : () -> i32
    %m = mul %w, %k : (i32,i32) -> i32
    %q = conditional %c, %m, %12 : i32
    %r = conditional %c, %q, %12 : i32
    yield %r : i32 }
  %l = literal "N" : i32
  %14 = mul %l, %a : (i32, i32) -> i32
  %15 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %16 = cast %15 : i32 to i8
  %17 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %18 = conditional %c, %17, %a : i32
  %19 = expression %a : (i32) -> i32 {
    %x = add %a, %a : (i32,i32) -> i32
    yield %x : i32
  }
  %20 = call_opaque "f"(%19) {args=[0:index]} : (i32) -> i32
  %21 = expression %a : (i32) -> i32 {
    %x = call_opaque "f"(%a) : (i32) -> i32
    yield %x : i32
  }
  verbatim "y"
  return %21 : i32
}
