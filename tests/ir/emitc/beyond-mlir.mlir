// Syntax that LLVM 22 lacks, or that it reads but loses in printing.
// RUN: abies-opt %s | abies-opt --mlir-print-op-generic | abies-opt | FileCheck %s
// RUN: abies-translate --mlir-to-cpp %s | FileCheck %s --check-prefix=CPP

// CHECK: emitc.class struct final @S {
// CPP:      struct S final {
// CPP-NEXT:   int8_t x;
// CPP-NEXT: };
emitc.class struct final @S {
  emitc.field @x : i8
}

// CHECK: emitc.class union @U {
// CPP: union U {
emitc.class union @U {}

// CHECK:      expression %arg0, %arg0 noinline : (i8, i8) -> i8 attributes {some.hint} {
// CHECK-NEXT: ^bb0(%[[A:.*]]: i8, %[[B:.*]]: i8):
// CHECK-NEXT:   sub %[[A]], %[[B]]
// CPP:      int8_t v2 = v1 - v1;
// CPP-NEXT: return v2;
emitc.func @repeated_operand(%n: i8) -> i8 {
  %0 = expression %n, %n noinline : (i8, i8) -> i8 attributes {some.hint} {
  ^bb0(%a: i8, %b: i8):
    %1 = sub %a, %b : (i8, i8) -> i8
    yield %1 : i8
  }
  return %0 : i8
}
