// The index, ub and bufferization dialects, parallel loops and the rarer memref operations print as
// in MLIR, in both forms, and read back.
// RUN: %{same_as_mlir}
func.func @indices(%a: index) {
  %0 = index.constant -3
  %1 = index.bool.constant true
  %2 = index.sizeof
  %3 = index.ceildivs %a, %0
  %4 = index.cmp ule(%a, %3)
  %5 = index.casts %a : index to i32
  %6 = index.castu %5 : i32 to index
  %7 = ub.poison : vector<4xf32>
  ub.unreachable
}

func.func @ownership(%a: memref<4xf32>, %b: memref<f32>, %c: i1) {
  %0 = bufferization.clone %a : memref<4xf32> to memref<4xf32>
  bufferization.dealloc (%a : memref<4xf32>) if (%c)
  %1:2 = bufferization.dealloc (%a, %b : memref<4xf32>, memref<f32>) if (%c, %c) retain (%0, %b : memref<4xf32>, memref<f32>)
  %2 = bufferization.dealloc retain (%0 : memref<4xf32>)
  return
}

func.func @parallel(%n: index, %x: f32) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  } {some.hint}
  %0:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %n) -> (f32, index) {
    scf.reduce(%x, %i : f32, index) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    }
  }
  scf.forall (%i, %j) in (4, %n) {
  }
  scf.forall (%i) = (1) to (%n) step (2) {
    scf.forall.in_parallel {}
  }
  return
}

func.func @memrefs(%m: memref<?xf32>, %shape: memref<2xi32>, %tag: memref<1xi32>, %i: index, %x: f32) {
  %0 = memref.reshape %m(%shape) : (memref<?xf32>, memref<2xi32>) -> memref<?x?xf32>
  %1 = memref.memory_space_cast %m : memref<?xf32> to memref<?xf32, 1>
  %2 = memref.assume_alignment %m, 16 : memref<?xf32>
  %3:2 = memref.distinct_objects %m, %tag : memref<?xf32>, memref<1xi32>
  %4 = memref.realloc %m(%i) {alignment = 32} : memref<?xf32> to memref<?xf32>
  %5 = memref.alloca_scope -> f32 {
    memref.alloca_scope {
    }
    memref.alloca_scope.return %x : f32
  }
  %6 = memref.extract_aligned_pointer_as_index %m : memref<?xf32> -> index
  %7 = memref.atomic_rmw maximumf %x, %m[%i] : (f32, memref<?xf32>) -> f32
  %8 = memref.generic_atomic_rmw %m[%i] : memref<?xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %x : f32
  }
  memref.prefetch %m[%i], read, locality<0>, instr : memref<?xf32>
  memref.dma_start %m[%i], %1[%i], %i, %tag[%i], %i, %i : memref<?xf32>, memref<?xf32, 1>, memref<1xi32>
  memref.dma_wait %tag[%i], %i : memref<1xi32>
  return
}
