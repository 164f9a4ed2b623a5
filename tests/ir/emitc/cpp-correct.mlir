// Where MLIR's emitter writes C that is wrong or does not compile. Each function returns 0.
// RUN: abies-translate --mlir-to-cpp --declare-variables-at-top %s -o %t.c
// RUN: cc -std=c11 -pedantic-errors %t.c -o %t && %t
// RUN: c++ -x c++ %t.c -o %t && %t

emitc.include <"stdbool.h">
emitc.include <"stdint.h">
emitc.verbatim "typedef struct { int32_t x; } Point;"

// A declaration is not an empty definition.
func.func private @defined_later(i32) -> i32

func.func @swap_block_arguments() -> i32 {
  %one = emitc.literal "1" : i32
  %two = emitc.literal "2" : i32
  %yes = emitc.literal "true" : i1
  %no = emitc.literal "false" : i1
  cf.br ^loop(%one, %two, %yes : i32, i32, i1)
^loop(%a: i32, %b: i32, %again: i1):
  cf.cond_br %again, ^loop(%b, %a, %no : i32, i32, i1), ^done
^done:
  %0 = emitc.sub %b, %one : (i32, i32) -> i32
  %1 = call @defined_later(%0) : (i32) -> i32
  return %1 : i32
}

emitc.func @text_as_an_operand() -> i32 {
  %sum = literal "1 + 2" : i32
  %negative = literal "-9" : i32
  %0 = mul %sum, %sum : (i32, i32) -> i32
  %1 = unary_minus %negative : (i32) -> i32
  %2 = expression %0, %1 : (i32, i32) -> i32 {
    %zero = "emitc.constant"() {value = #emitc.opaque<"4-4">} : () -> i32
    %3 = sub %0, %zero : (i32, i32) -> i32
    %4 = sub %3, %1 : (i32, i32) -> i32
    yield %4 : i32
  }
  return %2 : i32
}

emitc.func @member_of_dereference() -> i32 {
  %point = "emitc.variable"() {value = #emitc.opaque<"">} : () -> !emitc.lvalue<!emitc.opaque<"Point">>
  %pointer = address_of %point : !emitc.lvalue<!emitc.opaque<"Point">>
  %same = dereference %pointer : !emitc.ptr<!emitc.opaque<"Point">>
  %x = "emitc.member"(%same) {member = "x"} : (!emitc.lvalue<!emitc.opaque<"Point">>) -> !emitc.lvalue<i32>
  %zero = literal "0" : i32
  assign %zero : i32 to %x : <i32>
  %0 = load %x : <i32>
  return %0 : i32
}

emitc.func @array_declared_at_top() -> i32 {
  %array = "emitc.variable"() {value = #emitc.opaque<"{{5, 6}, {7, 1}}">} : () -> !emitc.array<2x2xi32>
  %one = literal "1" : i32
  %last = subscript %array[%one, %one] : (!emitc.array<2x2xi32>, i32, i32) -> !emitc.lvalue<i32>
  %0 = load %last : <i32>
  %1 = sub %0, %one : (i32, i32) -> i32
  return %1 : i32
}

emitc.verbatim "int32_t counter;"
emitc.func @read_counter() -> i32 {
  %0 = literal "counter" : i32
  return %0 : i32
}

emitc.func @call_stays_in_order() -> i32 {
  %0 = expression : () -> i32 {
    %1 = call @read_counter() : () -> i32
    yield %1 : i32
  }
  verbatim "counter = 1;"
  return %0 : i32
}

emitc.verbatim "int32_t defined_later(int32_t n) { return n; }"
emitc.verbatim "int main(void) {"
emitc.verbatim "  return swap_block_arguments() || text_as_an_operand() || member_of_dereference() ||"
emitc.verbatim "         array_declared_at_top() || call_stays_in_order();"
emitc.verbatim "}"
