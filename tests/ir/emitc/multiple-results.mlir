// Several results become a struct, and the program means the same in C and in C++.
// RUN: abies-opt %s --convert-func-to-emitc -o %t.mlir
// RUN: FileCheck %s --implicit-check-not=emitc.class < %t.mlir
// RUN: abies-translate --mlir-to-cpp %t.mlir -o %t.c
// RUN: cc -std=c11 -pedantic-errors %t.c -o %t && %t
// RUN: c++ -x c++ -pedantic-errors %t.c -o %t && %t

emitc.include <"stdint.h">

// CHECK:      emitc.class struct @return_i32_f64 {
// CHECK-NEXT:   emitc.field @field0 : i32
// CHECK-NEXT:   emitc.field @field1 : f64
// CHECK-NEXT: }
// CHECK-NEXT: emitc.func private @unused() -> !emitc.opaque<"struct return_i32_f64"> attributes {specifiers = ["extern"]}
func.func private @unused() -> (i32, f64)

// CHECK: emitc.func private @pair({{.*}}) -> !emitc.opaque<"struct return_i32_f64"> attributes {specifiers = ["static"]}
func.func private @pair(%n: i32) -> (i32, f64) {
  %square = emitc.mul %n, %n : (i32, i32) -> i32
  %real = emitc.cast %n : i32 to f64
  return %square, %real : i32, f64
}

// The user's own definition is moved up to its first use.
// CHECK: emitc.class struct @return__emitc_ptr_i8__i32
// CHECK: emitc.func @relay
func.func @relay(%p: !emitc.ptr<i8>, %n: i32) -> (!emitc.ptr<i8>, i32) {
  %0:2 = call @pair(%n) : (i32) -> (i32, f64)
  %1 = emitc.cast %0#1 : f64 to i32
  %2 = emitc.sub %0#0, %1 : (i32, i32) -> i32
  return %p, %2 : !emitc.ptr<i8>, i32
}
emitc.class struct @return__emitc_ptr_i8__i32 {
  emitc.field @field0 : !emitc.ptr<i8>
  emitc.field @field1 : i32
}

// CHECK:     emitc.func @main
// CHECK-NOT:   field0
// CHECK:       field1
func.func @main() -> i32 {
  %null = emitc.literal "0" : !emitc.ptr<i8>
  %seven = emitc.literal "7" : i32
  %expected = emitc.literal "42" : i32
  %0:2 = call @relay(%null, %seven) : (!emitc.ptr<i8>, i32) -> (!emitc.ptr<i8>, i32)
  %1 = emitc.sub %0#1, %expected : (i32, i32) -> i32
  return %1 : i32
}
