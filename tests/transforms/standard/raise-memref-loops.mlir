// RUN: abies-opt %s --raise-memref-loops | FileCheck %s

// CHECK-LABEL: @packed
// CHECK-COUNT-2: fir.do_loop
func.func @packed(%value: f32) -> memref<8x8xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %x = memref.alloc() : memref<8x8xf32>
  scf.for %i = %c0 to %c8 step %c1 {
    scf.for %j = %c0 to %c8 step %c1 {
      memref.store %value, %x[%j, %i] : memref<8x8xf32>
    }
  }
  return %x : memref<8x8xf32>
}

// CHECK-LABEL: @calls
// CHECK-NOT: fir.do_loop
// CHECK: return
func.func @calls(%x: memref<8x8xf32>, %value: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    scf.for %j = %c0 to %c8 step %c1 {
      func.call @observe() : () -> ()
      memref.store %value, %x[%j, %i] : memref<8x8xf32>
    }
  }
  return
}
func.func private @observe()
