// Unregistered operations, builtin terms and the names of values, printed as MLIR prints them.
// RUN: abies-opt %s --allow-unregistered-dialect | FileCheck %s --strict-whitespace
// RUN: abies-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | abies-opt --allow-unregistered-dialect | FileCheck %s --strict-whitespace

// CHECK: !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
// CHECK-NEXT: #distinct = distinct[0]<42 : i32>
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: module {
!pair = tuple<i32, f32>
#one = 1 : i8

// CHECK-NEXT: "t.numbers"() {a = -1 : i8, b = 255 : ui8, c = true, d = 16 : i64, e = [1, 1 : i8, 1.500000e+00, 0x7FF0000000000000 : f64], f = -1.000000e-01 : f32, g = 18446744073709551616 : i128} : () -> ()
"t.numbers"() {g = 18446744073709551616 : i128, a = 255 : i8, b = 255 : ui8, c = 1 : i1, d = 0x10,
               e = [1, #one, 1.5, 0x7FF0000000000000 : f64], f = -0.1 : f32} : () -> ()

// CHECK-NEXT: "t.text"() {"a key" = "\22\\\0A\09\C3\A9", flag, nested = {x = [unit]}, symbol = @a::@"b c", typed = "x" : i8} : () -> ()
"t.text"() {"a key" = "\"\\\n\té", flag = unit, nested = {x = [unit]}, symbol = @"a"::@"b c",
            typed = "x" : i8} : () -> ()

// CHECK-NEXT: "t.opaque"() <[1]> {a = #other.x<[a -> b], ">"> : i8, b = #other<two words>} : () -> !other.plain
"t.opaque"() <[1]> {a = #other<x<[a -> b], ">">> : i8, b = #other<two words>} : () -> !other<plain>

// CHECK-NEXT: "t.aliased"() {a = [#distinct, distinct[1]<>, distinct[1]<>], b = #map, c = #map1, d = !tuple} : () -> ()
"t.aliased"() {a = [distinct[9]<42 : i32>, distinct[5]<>, distinct[5]<>],
               c = affine_map<(i) -> (i * 2)>, b = affine_map<(i) -> (i + 1)>,
               d = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>} : () -> ()

// CHECK-NEXT: %1:3 = "t.several"(%2) : ((i1) -> i1) -> (tuple<i32, f32>, si8, none)
%first:2, %third = "t.several"(%later) : ((i1) -> i1) -> (!pair, si8, none)
// CHECK-NEXT: %2 = "t.function"(%1#1, %1#2) : (si8, none) -> ((i1) -> i1)
%later = "t.function"(%first#1, %third) : (si8, none) -> ((i1) -> (i1))

// CHECK-NEXT: "t.regions"() ({
// CHECK-NEXT: ^bb0(%arg0: i1):
// CHECK-NEXT:   "t.branch"()[^bb1, ^bb1, ^bb2] : () -> ()
// CHECK-NEXT: ^bb1(%3: i8):  // 2 preds: ^bb0, ^bb0
// CHECK-NEXT:   "t.end"(%3) : (i8) -> ()
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   "t.end"(%arg0) : (i1) -> ()
// CHECK-NEXT: ^bb3:  // no predecessors
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT: }, {
// CHECK-NEXT:   %3 = "t.sibling"() : () -> i1
// CHECK-NEXT: }, {
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }) : () -> ()
"t.regions"() ({
^entry(%007: i1):
  "t.branch"()[^left, ^left, ^right] : () -> ()
^left(%7: i8):
  "t.end"(%7) : (i8) -> ()
^right:
  "t.end"(%007) : (i1) -> ()
^lost:
  "t.end"() : () -> ()
}, {
  %4000000000 = "t.sibling"() : () -> i1
}, {}, {^empty:}) : () -> ()

// An inner region may reuse the name of a block that the outer one has yet to define.
// CHECK-NEXT: "t.outer"() ({
// CHECK-NEXT:   "t.branch"()[^bb2] : () -> ()
// CHECK-NEXT: ^bb1:  // no predecessors
// CHECK-NEXT:   "t.inner"() ({
// CHECK-NEXT:     "t.branch"()[^bb1] : () -> ()
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     "t.end"() : () -> ()
// CHECK-NEXT:   }) : () -> ()
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK-NEXT:   "t.end"() : () -> ()
// CHECK-NEXT: }) : () -> ()
"t.outer"() ({
  "t.branch"()[^bb7] : () -> ()
^bb1:
  "t.inner"() ({
    "t.branch"()[^bb7] : () -> ()
  ^bb7:
    "t.end"() : () -> ()
  }) : () -> ()
^bb7:
  "t.end"() : () -> ()
}) : () -> ()

// CHECK-NEXT: func.func private @declared(i1 {t.a}, i8) -> (i1 {t.b = 1 : i64}) attributes {t.c}
func.func private @declared(i1 {t.a}, i8 {}) -> (i1 {t.b = 1}) attributes {t.c}

// CHECK-NEXT: func.func @names(%arg0: i1 {t.a}) -> i32 {
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     %c1_i32_1 = arith.constant 1 : i32
// CHECK-NEXT:     %3 = func.call @names(%arg0) : (i1) -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %c1_i32_0 : i32
func.func @names(%flag: i1 {t.a}) -> i32 {
  %a = arith.constant 1 : i32
  %b = arith.constant 1 : i32
  scf.if %flag {
    %c = arith.constant 1 : i32
    %d = func.call @names(%flag) : (i1) -> i32
  }
  func.return %b : i32
}
