// Vector operations that are refused.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: f32) {
  // expected-error @below {{expects one scalar for each element of 'vector<4xf32>'}}
  %0 = vector.from_elements %x : vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected position attribute of rank no greater than vector rank}}
  %0 = vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expected position attribute #1 to be within the vector or to be -1}}
  %0 = vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error @below {{expects its part to have the shape and elements 4xf32, but it is 'f32'}}
  %0 = vector.extract %w[0] : f32 from vector<2x4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{expects a block that lies inside the vector, with strides of 1}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{cannot stretch 'vector<4xf32>' to the shape of its result}}
  %0 = vector.broadcast %v : vector<4xf32> to vector<8xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{mask index #1 out of range}}
  %0 = vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error @below {{expects a permutation of the dimensions of its operand}}
  %0 = vector.transpose %w, [0, 0] : vector<2x4xf32> to vector<2x4xf32>
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error @below {{has different number of elements at source and result}}
  %0 = vector.shape_cast %w : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{must keep the leading dimensions, and the bits along the last one}}
  %0 = vector.bitcast %v : vector<4xf32> to vector<4xf64>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index) {
  // expected-error @below {{has a vector with more dimensions than its memref}}
  %0 = vector.load %m[%i] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %i: index, %x: f32) {
  // expected-error @below {{requires a memref and a vector; lower tensors first with mlir-opt --one-shot-bufferize}}
  %0 = vector.transfer_read %t[%i], %x : tensor<4xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{requires a permutation_map that gives each dimension of the vector its own of the memref, or 0}}
  %0 = vector.transfer_read %m[%i], %x : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{expects the in_bounds attr of same rank as permutation_map results}}
  %0 = vector.transfer_read %m[%i], %x {in_bounds = []} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %n: i32) {
  // expected-error @below {{requires formal padding and source of the same elemental type}}
  %0 = "vector.transfer_read"(%m, %i, %n) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<8xf32>, index, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{expects contiguous memrefs of the same scalars in the same shape}}
  %0 = vector.type_cast %m : memref<8xf32> to memref<vector<4xf32>>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{has a kind of combination that does not apply to 'f32'}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%w: vector<2x4xf32>) {
  // expected-error @below {{unsupported reduction rank: 2}}
  %0 = vector.reduction <add>, %w : vector<2x4xf32> into f32
  return
}

// -----

func.func @f(%w: vector<2x4xf32>, %v: vector<4xf32>) {
  // expected-error @below {{must reduce distinct dimensions of its source}}
  %0 = vector.multi_reduction <add>, %w, %v [0, 0] : vector<2x4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{must have one size for each dimension of the mask}}
  %0 = vector.create_mask %i, %i : vector<4xi1>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @below {{expected a dictionary of maps and iterator types}}
  %0 = vector.contract [] %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %x: f32) {
  // expected-error @below {{expects a map for each operand that picks its dimensions from the iterators, with sizes that agree}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> (k)>], iterator_types = ["reduction"]} %v, %v, %x : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%d: vector<4xf64>, %x: f32) {
  // expected-error @below {{expects factors whose elements widen to 'f32'}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %d, %d, %x : vector<4xf64>, vector<4xf64> into f32
  return
}

// -----

func.func @f(%k: vector<4xi1>, %x: f32) {
  // expected-error @below {{expects passthru type to match result type}}
  "vector.mask"(%k, %x) ({ vector.yield }) : (vector<4xi1>, f32) -> ()
  return
}

// -----

func.func @f(%k: vector<4xi1>, %x: f32) {
  // expected-error @below {{expects one operation that can be masked, and to yield its results}}
  %0 = vector.mask %k { arith.negf %x : f32 } : vector<4xi1> -> f32
  return
}
