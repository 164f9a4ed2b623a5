// Every operation of the emitc dialect, as it is printed. MLIR prints the same in both forms.
// RUN: grep -v '^//' %s > %t.expected
// RUN: abies-opt %s | diff -B - %t.expected
// RUN: abies-opt %s --mlir-print-op-generic > %t.generic
// RUN: abies-opt %t.generic | diff -B - %t.expected
// RUN: mlir-opt-22 %s | diff -B - %t.expected
// RUN: mlir-opt-22 %s --mlir-print-op-generic | diff - %t.generic
module {
  emitc.include <"a.h">
  emitc.include "b.h"
  emitc.global extern @g0 : i32
  emitc.global static const @g1 : !emitc.array<2x2xi32> = dense<[[1, 2], [3, 4]]>
  emitc.global @g2 : f32 = 1.500000e+00
  emitc.global @g3 : !emitc.opaque<"T"> = #emitc.opaque<"x">
  emitc.global @g4 : !emitc.array<2xindex> = dense<3>
  emitc.global @g5 : !emitc.array<2xi1> = dense<true>
  emitc.global @g6 : i1 = true
  emitc.global @g8 : !emitc.array<2xf64> = dense<[1.000000e-01, 1.000000e+300]>
  emitc.verbatim "#pragma x {{ }"
  emitc.declare_func @f
  emitc.func private @ext(i32, !emitc.array<3xf32>) -> i32 attributes {specifiers = ["extern"]}
  emitc.class final @C attributes {some.hint} {
    emitc.field @x : i32 = 3
    emitc.field @y : !emitc.array<2xf32> = dense<1.000000e+00> {some.hint}
    emitc.field @z : !emitc.ptr<i32>
    emitc.func @m() -> i32 {
      %0 = get_field @x : i32
      return %0 : i32
    }
  }
  emitc.file "a" {
    func @q() {
      return
    }
  }
  emitc.func @f(%arg0: i32, %arg1: !emitc.ptr<i32>, %arg2: i1, %arg3: !emitc.opaque<"S">, %arg4: index) -> i32 attributes {specifiers = ["static", "inline"]} {
    %0 = "emitc.constant"() <{value = 4 : i32}> : () -> i32
    %1 = "emitc.constant"() <{value = #emitc.opaque<"NULL">}> : () -> !emitc.ptr<i32>
    %2 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<i32>
    %3 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<!emitc.ptr<!emitc.opaque<"S">>>
    %4 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.array<2x3xi32>
    %5 = "emitc.member_of_ptr"(%3) <{member = "x"}> : (!emitc.lvalue<!emitc.ptr<!emitc.opaque<"S">>>) -> !emitc.lvalue<i32>
    assign %arg0 : i32 to %5 : <i32>
    %6 = dereference %arg1 : !emitc.ptr<i32>
    assign %arg0 : i32 to %6 : <i32>
    %7 = address_of %6 : !emitc.lvalue<i32>
    %8 = apply "&"(%2) : (!emitc.lvalue<i32>) -> !emitc.ptr<i32>
    %9 = expression %arg0, %0, %2 : (i32, i32, !emitc.lvalue<i32>) -> i32 {
      %12 = load %2 : <i32>
      %13 = add %arg0, %0 : (i32, i32) -> i32
      %14 = mul %13, %12 : (i32, i32) -> i32
      %15 = unary_minus %14 : (i32) -> i32
      %16 = unary_minus %15 : (i32) -> i32
      %17 = call_opaque "g"(%16, %13) : (i32, i32) -> i32
      %18 = cast %17 : i32 to i32
      yield %18 : i32
    }
    %10 = expression %arg0, %9 : (i32, i32) -> i32 {
      %12 = "emitc.constant"() <{value = -4 : i32}> : () -> i32
      %13 = sub %arg0, %9 : (i32, i32) -> i32
      %14 = sub %13, %12 : (i32, i32) -> i32
      %15 = sub %arg0, %14 : (i32, i32) -> i32
      yield %15 : i32
    }
    for %arg5 = %arg0 to %0 step %arg0  : i32 {
      for %arg6 = %arg4 to %arg4 step %arg4 {
        %12 = subscript %4[%arg5, %arg6] : (!emitc.array<2x3xi32>, i32, index) -> !emitc.lvalue<i32>
        %13 = load %12 : <i32>
      } {some.hint}
    }
    for %arg5 = %arg4 to %arg4 step %arg4 {
      %12 = load %2 : <i32>
    }
    if %arg2 {
      verbatim "a({});" args %arg0 : i32
    } else {
      call_opaque "h"(%arg0) {args = [0 : index, 3 : i32, @x, i32, 1.000000e+00 : f32], template_args = [i32, 3 : index, #emitc.opaque<"z">]} : (i32) -> ()
    }
    switch %arg0 : i32 
    case 1 {
      %12:2 = call_opaque "two"() : () -> (i32, f32)
      yield
    }
    case -2 {
      yield
    }
    default {
      %12 = cmp three_way, %arg0, %arg0 : (i32, i32) -> i1
    }
    do {
      %12 = conditional %arg2, %arg0, %arg0 : i32
    } while {
      %12 = expression %arg0 : (i32) -> i1 {
        %13 = cmp lt, %arg0, %arg0 : (i32, i32) -> i1
        yield %13 : i1
      }
      yield %12 : i1
    }
    %11 = call @ext2(%arg0) : (i32) -> i32
    return %10 : i32
  }
  emitc.func @ext2(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
  emitc.func @operators(%arg0: i32, %arg1: i32) {
    %0 = add %arg0, %arg1 : (i32, i32) -> i32
    %1 = sub %arg0, %arg1 : (i32, i32) -> i32
    %2 = mul %arg0, %arg1 : (i32, i32) -> i32
    %3 = div %arg0, %arg1 : (i32, i32) -> i32
    %4 = rem %arg0, %arg1 : (i32, i32) -> i32
    %5 = bitwise_and %arg0, %arg1 : (i32, i32) -> i32
    %6 = bitwise_or %arg0, %arg1 : (i32, i32) -> i32
    %7 = bitwise_xor %arg0, %arg1 : (i32, i32) -> i32
    %8 = bitwise_left_shift %arg0, %arg1 : (i32, i32) -> i32
    %9 = bitwise_right_shift %arg0, %arg1 : (i32, i32) -> i32
    %10 = bitwise_not %arg0 : (i32) -> i32
    %11 = unary_minus %arg0 : (i32) -> i32
    %12 = unary_plus %arg0 : (i32) -> i32
    %13 = cmp eq, %arg0, %arg1 : (i32, i32) -> i1
    %14 = cmp ne, %arg0, %arg1 : (i32, i32) -> i1
    %15 = cmp lt, %arg0, %arg1 : (i32, i32) -> i1
    %16 = cmp le, %arg0, %arg1 : (i32, i32) -> i1
    %17 = cmp gt, %arg0, %arg1 : (i32, i32) -> i1
    %18 = cmp ge, %arg0, %arg1 : (i32, i32) -> i1
    %19 = logical_and %arg0, %arg1 : i32, i32
    %20 = logical_or %arg0, %arg1 : i32, i32
    %21 = logical_not %arg0 : i32
    %22 = literal "M_PI" : f64
    %23 = cast %22 : f64 to f32
    %24 = get_global @g0 : !emitc.lvalue<i32>
    %25 = get_global @g3 : !emitc.lvalue<!emitc.opaque<"T">>
    %26 = "emitc.member"(%25) <{member = "count"}> : (!emitc.lvalue<!emitc.opaque<"T">>) -> !emitc.lvalue<i32>
    %27 = load %24 : <i32>
    assign %27 : i32 to %26 : <i32>
    return
  }
  emitc.func @types(si8, ui16, i64, f16, bf16, !emitc.size_t, !emitc.ssize_t, !emitc.ptrdiff_t, tensor<2x3xf32>, tuple<i1, index>, !emitc.ptr<!emitc.ptr<f64>>)
}
