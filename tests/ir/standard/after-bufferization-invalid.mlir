// Casts of indices, ownership, parallel loops and memref operations that are refused.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%n: i32) {
  // expected-error @below {{operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = index.casts %n : i32 to i64
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{requires the same shape and element type for its operand and its copy}}
  %0 = bufferization.clone %m : memref<8xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{must have the same number of conditions as memrefs to deallocate}}
  bufferization.dealloc (%m : memref<8xf32>) if ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{must have the same number of updated conditions (results) as retained operands}}
  %0 = "bufferization.dealloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> i1
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{needs a lower bound, an upper bound and a step for each of one or more loops}}
  scf.parallel (%j) = (%i) to (%i) step () {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{constant step operand must be positive}}
  scf.forall (%j) = (0) to (4) step (0) {}
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expects an initial value of the type of each result}}
  %0 = "scf.parallel"(%i, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({ scf.reduce }) : (index, index, index) -> f32
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @below {{expects one reduction region for each operand}}
  scf.parallel (%j) = (%i) to (%i) step (%i) { scf.reduce(%x : f32) }
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @below {{expects reduction region #0 to take two values of type 'f32' and return one}}
  scf.parallel (%j) = (%i) to (%i) step (%i) { scf.reduce(%x : f32) { scf.reduce.return %x : f32 } }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{has tensors; lower them first with mlir-opt --one-shot-bufferize}}
  %0 = scf.forall (%j) in (4) shared_outs(%o = %t) -> (tensor<4xf32>) {}
  return
}

// -----

func.func @f(%gap: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{expects memrefs of one element type with the identity layout}}
  %0 = memref.realloc %gap : memref<8xf32, strided<[2]>> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %mi: memref<8xi32>) {
  // expected-error @below {{length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%mi) : (memref<8xf32>, memref<8xi32>) -> memref<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{may change nothing but the memory space}}
  %0 = memref.memory_space_cast %m : memref<8xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{expects one or more memrefs, and a result of the type of each}}
  "memref.distinct_objects"(%m) : (memref<8xf32>) -> ()
  return
}

// -----

func.func @f(%x: f32, %m: memref<8xf32>, %i: index) {
  // expected-error @below {{has a kind of update that does not apply to 'f32'}}
  %0 = memref.atomic_rmw addi %x, %m[%i] : (f32, memref<8xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{expects its region to take and to yield one value of type 'f32'}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<8xf32> { memref.atomic_yield %x : f32 }
  return
}
