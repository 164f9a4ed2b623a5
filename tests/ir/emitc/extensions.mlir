// Every operation that Abies adds to EmitC, through the generic form and back, and as C.
// RUN: abies-opt %s -o custom.mlir
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff - custom.mlir
// RUN: abies-translate --mlir-to-cpp custom.mlir -o out.c && FileCheck %s < out.c
// RUN: cc -std=c11 -fsyntax-only -I%{runtime_include} out.c

!pair = !emitc.opaque<"struct pair">
!procedure = !emitc.opaque<"abies_procedure">
module attributes {emitc.c11} {
  // CHECK: #if !INT64_MAX
  emitc.require "INT64_MAX", "needs 64-bit integers"
  // CHECK: struct pair {
  // CHECK: int32_t rest[2];
  emitc.struct "pair" [#emitc.member<"first", i32, 0, 0>, #emitc.member<"rest", i32, 2, 0>] {size = 12}
  // CHECK: ABIES_CLOSURE_POOL(pool, 4);
  emitc.closure_pool @pool for @hosted {position = 0, size = 4}
  // CHECK: static const int32_t primes[3] = {2, 3, 5};
  emitc.data static @primes : i32[3] attributes {constant} {
    %0 = elements(dense<[2, 3, 5]> : tensor<3xi32>) : !emitc.array<3xi32>
    initializer %0 : !emitc.array<3xi32>
  }
  emitc.func @hosted(!emitc.ptr<i32>)
  emitc.func @length(!emitc.ptr<!emitc.opaque<"char">>) -> i32

  // CHECK: int32_t all(struct pair arg0, bool arg1) {
  emitc.func @all(%given: !pair, %again: i1) -> i32 {
    %copy = local "copy" : !emitc.ptr<!pair>
    // CHECK: /* a comment */
    comment "a comment"
    %second = member_value %given, "rest"[1] : (!pair) -> i32
    %named = let "second" = %second : i32
    %made = aggregate(%named) : (i32) -> !pair
    %place = dereference %copy : !emitc.ptr<!pair>
    // CHECK: {arg0.rest[1]};
    assign %made : !pair to %place : <!pair>
    // CHECK: for (; arg1; hosted(primes)) {
    loop {
      condition %again
    } body {
      %first = member_address %copy, "first" : (!emitc.ptr<!pair>) -> !emitc.ptr<i32>
      %hosted = function_address @hosted : !procedure
      // CHECK: (abies_procedure)hosted)(&copy.first);
      call_indirect %hosted(%first) : (!procedure, !emitc.ptr<i32>) -> ()
    } step {
      %primes = data_address @primes {array} : !emitc.ptr<i32>
      call @hosted(%primes) : (!emitc.ptr<i32>) -> ()
    }
    %text = string "text" : !emitc.ptr<!emitc.opaque<"char">>
    %length = compute "length"(%text) : (!emitc.ptr<!emitc.opaque<"char">>) -> i32
    %address = temporary %length : (i32) -> !emitc.ptr<i32>
    // CHECK: hosted(&(int32_t){length("text")});
    call @hosted(%address) : (!emitc.ptr<i32>) -> ()
    // CHECK: abies_unreachable();
    unreachable
  }
}
