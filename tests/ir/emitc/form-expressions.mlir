// The C gives the same results with and without the pass.
// RUN: abies-translate --mlir-to-cpp %s -o %t.plain.c && cc %t.plain.c -o %t && %t
// RUN: abies-opt --form-expressions %s -o %t.mlir
// RUN: abies-translate --mlir-to-cpp %t.mlir -o %t.c && cc %t.c -o %t && %t
// RUN: FileCheck %s < %t.c
// RUN: abies-opt --form-expressions %t.mlir | diff - %t.mlir

emitc.include <"stdbool.h">
emitc.include <"stdint.h">
emitc.include <"stdlib.h">
emitc.verbatim "typedef struct { int32_t x; } Cell;"
emitc.verbatim "static Cell first = {1}, second = {2};"

// CHECK-LABEL: int32_t folds(
// CHECK-NEXT: return (v1 + v2) * (v1 - 3);
emitc.func @folds(%a: i32, %b: i32) -> i32 {
  %three = "emitc.constant"() {value = 3 : i32} : () -> i32
  %sum = add %a, %b : (i32, i32) -> i32
  %less = sub %a, %three : (i32, i32) -> i32
  %product = mul %sum, %less : (i32, i32) -> i32
  return %product : i32
}

// CHECK-LABEL: int32_t shared(
// CHECK-NEXT: int32_t v3 = v1 + v2;
// CHECK-NEXT: return v3 * v3;
emitc.func @shared(%a: i32, %b: i32) -> i32 {
  %sum = add %a, %b : (i32, i32) -> i32
  %square = mul %sum, %sum : (i32, i32) -> i32
  return %square : i32
}

// A load stays before the assignment that follows it.
emitc.func @ordered(%a: i32) -> i32 {
  %variable = "emitc.variable"() {value = 7 : i32} : () -> !emitc.lvalue<i32>
  %old = load %variable : <i32>
  assign %a : i32 to %variable : <i32>
  %sum = add %old, %a : (i32, i32) -> i32
  return %sum : i32
}

// A sum of bytes wraps before an operator or a statement sees it.
emitc.func @narrow(%a: ui8) -> i32 {
  %twice = add %a, %a : (ui8, ui8) -> ui8
  %wide = cast %twice : ui8 to i32
  %again = add %a, %a : (ui8, ui8) -> ui8
  switch %again : ui8
  case 144 {
    yield
  }
  default {
    call_opaque "abort"() : () -> ()
  }
  return %wide : i32
}

// The literal `1` is an `int`.
emitc.func @wide(%count: i32) -> i32 {
  %one = "emitc.constant"() {value = 1 : i64} : () -> i64
  %bits = "emitc.constant"() {value = 36 : i32} : () -> i32
  %up = bitwise_left_shift %one, %count : (i64, i32) -> i64
  %down = bitwise_right_shift %up, %bits : (i64, i32) -> i64
  %result = cast %down : i64 to i32
  return %result : i32
}

// The address is taken before the pointer changes.
emitc.func @address() -> i32 {
  %p = "emitc.variable"() {value = #emitc.opaque<"&first">} : () -> !emitc.lvalue<!emitc.ptr<!emitc.opaque<"Cell">>>
  %x = "emitc.member_of_ptr"(%p) {member = "x"} : (!emitc.lvalue<!emitc.ptr<!emitc.opaque<"Cell">>>) -> !emitc.lvalue<i32>
  %address = apply "&"(%x) : (!emitc.lvalue<i32>) -> !emitc.ptr<i32>
  verbatim "{} = &second;" args %p : !emitc.lvalue<!emitc.ptr<!emitc.opaque<"Cell">>>
  %value = apply "*"(%address) : (!emitc.ptr<i32>) -> i32
  return %value : i32
}

emitc.verbatim "int main(void) {"
emitc.verbatim "  return folds(5, 1) != 12 || shared(1, 2) != 9 || ordered(1) != 8 ||"
emitc.verbatim "         narrow(200) != 144 || wide(40) != 16 || address() != 1;"
emitc.verbatim "}"
