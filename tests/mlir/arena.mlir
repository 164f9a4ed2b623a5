// RUN: abies-opt %s --standard-pipeline=arena --split-input-file --verify-diagnostics | FileCheck %s

// A buffer from before a loop lives through all of it, and one that has ended gives up its place.
// CHECK-LABEL: func.func @reuse
// CHECK-SAME:    abies.arena_bytes = 96
// CHECK:       %[[FIRST:.*]] = arith.constant 0 : index
// CHECK-NEXT:  memref.view %{{.*}}[%[[FIRST]]][] {{.*}} to memref<16xf32>
// CHECK:       scf.for
// CHECK:       %[[SECOND:.*]] = arith.constant 64 : index
// CHECK-NEXT:  memref.view %{{.*}}[%[[SECOND]]][] {{.*}} to memref<8xi32>
// CHECK:       %[[THIRD:.*]] = arith.constant 0 : index
// CHECK-NEXT:  memref.view %{{.*}}[%[[THIRD]]][] {{.*}} to memref<12xi32>
// CHECK-NOT:   memref.dealloc
func.func private @wide(memref<16xf32>)
func.func private @inner(memref<8xi32>)
func.func private @late(memref<12xi32>)
func.func @reuse(%n: index, %step: index) {
  %a = memref.alloc() : memref<16xf32>
  %c = memref.alloc() : memref<12xi32>
  scf.for %i = %step to %n step %step {
    func.call @wide(%a) : (memref<16xf32>) -> ()
    %b = memref.alloc() : memref<8xi32>
    func.call @inner(%b) : (memref<8xi32>) -> ()
    memref.dealloc %b : memref<8xi32>
  }
  call @late(%c) : (memref<12xi32>) -> ()
  memref.dealloc %a : memref<16xf32>
  return
}

// -----

func.func private @use(memref<?xf32>)
func.func @dynamic(%n: index) {
  // expected-error@+1 {{cannot place this buffer in an arena: it needs a static shape of less than 2 GiB, and no layout}}
  %a = memref.alloc(%n) : memref<?xf32>
  call @use(%a) : (memref<?xf32>) -> ()
  return
}

// -----

func.func @kept(%slot: memref<?xmemref<4xf32>>, %i: index) {
  // expected-error@+1 {{cannot place this buffer in an arena: it outlives the code that makes it}}
  %a = memref.alloc() : memref<4xf32>
  memref.store %a, %slot[%i] : memref<?xmemref<4xf32>>
  return
}

// -----

// expected-error@+1 {{cannot give an arena to a function that is not inlined}}
func.func @recursive() {
  call @recursive() : () -> ()
  return
}
