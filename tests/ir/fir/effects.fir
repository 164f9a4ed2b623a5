// Loads merge and vanish unless they are volatile or a store comes between.
// RUN: abies-opt %s --cse | FileCheck %s

// CHECK-LABEL: @loads
// CHECK-NEXT: %0 = fir.load %arg0
// CHECK-NEXT: fir.store %0 to %arg0
// CHECK-NEXT: %1 = fir.load %arg0
// CHECK-NEXT: return %0, %0, %1
func.func @loads(%p: !fir.ref<i32>) -> (i32, i32, i32) {
  %0 = fir.load %p : !fir.ref<i32>
  %1 = fir.load %p : !fir.ref<i32>
  fir.store %1 to %p : !fir.ref<i32>
  %2 = fir.load %p : !fir.ref<i32>
  return %0, %1, %2 : i32, i32, i32
}

// CHECK-LABEL: @volatile
// CHECK-NEXT: fir.volatile_cast
// CHECK-NEXT: fir.load
// CHECK-NEXT: fir.load
func.func @volatile(%p: !fir.ref<!fir.box<i32>>) {
  %0 = fir.volatile_cast %p : (!fir.ref<!fir.box<i32>>) -> !fir.ref<!fir.box<i32, volatile>, volatile>
  %1 = fir.load %0 : !fir.ref<!fir.box<i32, volatile>, volatile>
  %2 = fir.load %0 : !fir.ref<!fir.box<i32, volatile>, volatile>
  return
}

// CHECK-LABEL: @storage
// CHECK-NEXT: %0 = fir.alloca i32
// CHECK-NEXT: %1 = fir.alloca i32
// CHECK-NEXT: return %0, %1
func.func @storage() -> (!fir.ref<i32>, !fir.ref<i32>) {
  %0 = fir.alloca i32
  %1 = fir.alloca i32
  %2 = fir.alloca i32
  return %0, %1 : !fir.ref<i32>, !fir.ref<i32>
}
