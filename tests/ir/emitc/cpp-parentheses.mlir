// Text that the user wrote gets parentheses only where it would otherwise come apart.
// RUN: abies-translate --mlir-to-cpp %s | FileCheck %s

emitc.func @f() {
  // CHECK: = ~1.5e-3;
  %t0 = literal "1.5e-3" : i32
  %0 = bitwise_not %t0 : (i32) -> i32
  // CHECK: = ~-1;
  %t1 = literal "-1" : i32
  %1 = bitwise_not %t1 : (i32) -> i32
  // CHECK: = ~p->x;
  %t2 = literal "p->x" : i32
  %2 = bitwise_not %t2 : (i32) -> i32
  // CHECK: = ~f(a + b);
  %t3 = literal "f(a + b)" : i32
  %3 = bitwise_not %t3 : (i32) -> i32
  // CHECK: = ~a[i - 1];
  %t4 = literal "a[i - 1]" : i32
  %4 = bitwise_not %t4 : (i32) -> i32
  // CHECK: = ~std::numeric_limits<int>::max();
  %t5 = literal "std::numeric_limits<int>::max()" : i32
  %5 = bitwise_not %t5 : (i32) -> i32
  // CHECK: = ~'+';
  %t6 = literal "'+'" : i32
  %6 = bitwise_not %t6 : (i32) -> i32
  // CHECK: = ~(a<b);
  %t7 = literal "a<b" : i32
  %7 = bitwise_not %t7 : (i32) -> i32
  // CHECK: = ~(e-1);
  %t8 = literal "e-1" : i32
  %8 = bitwise_not %t8 : (i32) -> i32
  // CHECK: = ~(c ? a : b);
  %t9 = literal "c ? a : b" : i32
  %9 = bitwise_not %t9 : (i32) -> i32
  // CHECK: = ~((a) + (b));
  %t10 = literal "(a) + (b)" : i32
  %10 = bitwise_not %t10 : (i32) -> i32
  return
}
