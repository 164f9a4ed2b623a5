// Affine operations that are refused.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{expects each loop to have a lower bound, an upper bound and a positive step}}
  affine.for %j = 0 to 4 step 0 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expects its body to take an index and the values that it carries}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({ affine.yield }) : () -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expects its regions to yield the types of its results}}
  %0 = affine.for %j = 0 to 4 iter_args(%a = %x) -> f32 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected an integer set as the condition}}
  affine.if affine_map<() -> (0)>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expects its body to take one index for each of its 1 loops}}
  affine.parallel (%j, %k) = (0) to (4) step (1) {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expects a reduction that suits the type of each result}}
  %0 = affine.parallel (%j) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot take its value from a map of 2 results}}
  %0 = affine.apply affine_map<() -> (0, 1)>()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expects operands for 1 dimensions and for 0 symbols}}
  %0 = affine.apply affine_map<(i) -> (i)>()[%i]
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected an affine map before the operands}}
  %0 = affine.min 4 : index ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{must have one operand for each dimension and symbol, which makes 1}}
  %0 = "affine.max"() <{map = affine_map<(i) -> (i)>}> : () -> index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expects a positive size in its basis for each index but perhaps the first}}
  %0 = affine.linearize_index [%i] by (2, 3) : index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{must have one operand for each dynamic entry of its list}}
  %0 = "affine.delinearize_index"(%i, %i) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{requires 1 indices, one for each dimension of its memref}}
  %0 = affine.load %m[0, 0] : memref<8xf32>
  return
}

// -----

func.func @f(%mi: memref<8xi32>) {
  // expected-error @below {{requires a vector of the memref's elements, with no more dimensions}}
  %0 = affine.vector_load %mi[0] : memref<8xi32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %mi: memref<8xi32>, %i: index) {
  // expected-error @below {{expects memrefs of one element type, a tag, their subscripts, a count, and two or no stride operands}}
  affine.dma_start %m[0], %mi[0], %mi[0], %i : memref<8xf32>, memref<8xi32>, memref<8xi32>
  return
}
