// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{'memref.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %0 = memref.alloc()[%n] : memref<4x6xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.alloc() {alignment = 24} : memref<4x6xf32>
  return
}

// -----

// expected-error @below {{'memref.alloca' op requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<4x6xf32>

// -----

func.func @f(%m: memref<4x6xf32>, %n: index) {
  // expected-error @below {{'memref.load' op incorrect number of indices for load, expected 2 but got 1}}
  %0 = memref.load %m[%n] : memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %x: f32) {
  // expected-error @below {{'memref.store' op store index operand count not equal to memref rank}}
  memref.store %x, %m[] : memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %t: memref<4x6xi8>) {
  // expected-error @below {{'memref.copy' op requires the same element type for all operands}}
  memref.copy %m, %t : memref<4x6xf32> to memref<4x6xi8>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %t: memref<6x?xf32>) {
  // expected-error @below {{'memref.copy' op requires the same shape for all operands}}
  memref.copy %m, %t : memref<4x6xf32> to memref<6x?xf32>
  return
}

// -----

func.func @f(%m: memref<f32>, %n: index) {
  // expected-error @below {{'memref.dim' op operand #0 must be unranked.memref of any type values or non-0-ranked.memref of any type values, but got 'memref<f32>'}}
  %0 = memref.dim %m, %n : memref<f32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  %0:2 = memref.extract_strided_metadata %m : memref<4x6xf32> -> memref<f32>, index
  return
}

// -----

// expected-error @below {{custom op 'memref.global' type should be static shaped memref, but got 'memref<?xi8>'}}
memref.global @g : memref<?xi8>

// -----

// expected-error @below {{'memref.global' op type should be static shaped memref, but got 'memref<?xi8>'}}
"memref.global"() {sym_name = "g", type = memref<?xi8>} : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value should be a unit or elements attribute, but got 1 : i8}}
"memref.global"() {sym_name = "g", type = memref<i8>, initial_value = 1 : i8} : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value element expected to be of type 'i8', but was of type 'i16'}}
"memref.global"() {sym_name = "g", type = memref<i8>, initial_value = dense<1> : tensor<i16>} : () -> ()

// -----

// expected-error @below {{'memref.global' op initial value shape expected to be 2 but was 3}}
"memref.global"() {sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : tensor<3xi8>} : () -> ()

// -----

// expected-error @below {{'memref.get_global' op 'missing' does not reference a valid global memref}}
%0 = memref.get_global @missing : memref<4x6xf32>

// -----

memref.global @g : memref<i8>
// expected-error @below {{'memref.get_global' op result type 'memref<4x6xf32>' does not match type 'memref<i8>' of the global memref @g}}
%0 = memref.get_global @g : memref<4x6xf32>

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<4x6xf32>' and result type 'memref<?x5xf32>' are cast incompatible}}
  %0 = memref.cast %m : memref<4x6xf32> to memref<?x5xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<4x6xf32>' and result type 'memref<4x6xf32, strided<[?, 2]>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4x6xf32> to memref<4x6xf32, strided<[?, 2]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{custom op 'memref.subview' expected SSA value or integer}}
  %0 = memref.subview %m[0, x] [1, 1] [1, 1] : memref<4x6xf32> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected 2 offset values, got 1}}
  %0 = memref.subview %m[0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (0 vs 1)}}
  %0 = "memref.subview"(%m) {static_offsets = array<i64: 0, -9223372036854775808>, static_sizes = array<i64: 4, 6>, static_strides = array<i64: 1, 1>, operandSegmentSizes = array<i32: 1, 0, 0, 0>} : (memref<4x6xf32>) -> memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected offsets to be non-negative, but got -1}}
  %0 = memref.subview %m[0, -1] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<4x6xf32>' and subview memref type 'memref<4x6xf32, 1>'}}
  %0 = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4xi8, affine_map<(i) -> (i mod 2)>>) {
  // expected-error @below {{base type 'memref<4xi8, affine_map<(d0) -> (d0 mod 2)>>' is not strided}}
  %0 = memref.subview %m[0] [1] [1] : memref<4xi8, affine_map<(i) -> (i mod 2)>> to memref<1xi8>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected result rank to be smaller or equal to the source rank, but got 'memref<1x4x6xf32>'}}
  %0 = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<1x4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected result type to be 'memref<2x6xf32, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<6xf32>'}}
  %0 = memref.subview %m[0, 0] [2, 6] [1, 1] : memref<4x6xf32> to memref<6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected result element type to be 'f32', but got 'memref<4x6xi32>'}}
  %0 = memref.subview %m[0, 0] [4, 6] [1, 1] : memref<4x6xf32> to memref<4x6xi32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected result type to be 'memref<4x1xf32, strided<[6, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<4xf32>'}}
  %0 = memref.subview %m[0, 0] [4, 1] [1, 1] : memref<4x6xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{offset 0 is out-of-bounds: 4 >= 4}}
  %0 = memref.subview %m[4, 0] [1, 6] [1, 1] : memref<4x6xf32> to memref<6xf32, strided<[1], offset: 24>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{slice along dimension 1 runs out-of-bounds: 6 >= 6}}
  %0 = memref.subview %m[0, 0] [1, 4] [1, 2] : memref<4x6xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{different memory spaces specified for source type 'memref<4x6xf32>' and result memref type 'memref<8xf32, 1>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<4x6xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{different element types specified for source type 'memref<4x6xf32>' and result memref type 'memref<8xi32>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [1] : memref<4x6xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected result type with size = 7 instead of 8 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [7], strides: [1] : memref<4x6xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>, %n: index) {
  // expected-error @below {{expected result type with offset = dynamic instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [%n], sizes: [8], strides: [1] : memref<4x6xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{expected result type with stride = 3 instead of 1 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [8], strides: [3] : memref<4x6xf32> to memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{custom op 'memref.transpose' expected a permutation map}}
  %0 = memref.transpose %m (i, j) -> (j, k) : memref<4x6xf32> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map}}
  %0 = memref.transpose %m (i, j) -> (j, j) : memref<4x6xf32> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map of same rank as the input}}
  %0 = memref.transpose %m (i) -> (i) : memref<4x6xf32> to memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<6x4xf32>' is not equivalent to the canonical transposed input type 'memref<6x4xf32, strided<[1, 6]>>'}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8, strided<[2]>>, %n: index) {
  // expected-error @below {{unsupported map for base memref type 'memref<8xi8, strided<[2]>>'}}
  %0 = memref.view %b[%n][] : memref<8xi8, strided<[2]>> to memref<f32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %n: index) {
  // expected-error @below {{unsupported map for result memref type 'memref<2xi8, strided<[2]>>'}}
  %0 = memref.view %b[%n][] : memref<8xi8> to memref<2xi8, strided<[2]>>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %n: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<8xi8>' and view memref type 'memref<f32, 1>'}}
  %0 = memref.view %b[%n][] : memref<8xi8> to memref<f32, 1>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %n: index) {
  // expected-error @below {{'memref.view' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %b[%n][] : memref<8xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op has source rank 2 and result rank 3. This is not a collapse (2 < 3).}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<4x6xf32> into memref<4x6x1xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op invalid number of reassociation groups: found 2, expected 1}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation indices must be contiguous}}
  %0 = memref.collapse_shape %m [[1, 0]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation index 2 is out of bounds}}
  %0 = memref.collapse_shape %m [[0, 1, 2]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation group 0 is empty}}
  %0 = memref.collapse_shape %m [[], [0, 1]] : memref<4x6xf32> into memref<1x24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op collapsed dim size (25) must equal reassociation group size (24)}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<25xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.collapse_shape %m [] : memref<4x6xf32> into memref<f32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op expanded rank (2) inconsistent with number of reassociation indices (1)}}
  %0 = memref.collapse_shape %m [[0]] : memref<4x6xf32> into memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32, strided<[8, 1]>>) {
  // expected-error @below {{'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32, strided<[8, 1]>> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.collapse_shape' op expected collapsed type to be 'memref<24xf32>' but found 'memref<24xf32, strided<[2]>>'}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4x6xf32> into memref<24xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4x6xf32>) {
  // expected-error @below {{'memref.expand_shape' op has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %m [[0]] output_shape [24] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%m: memref<24xf32, strided<[2]>>) {
  // expected-error @below {{'memref.expand_shape' op expected expanded type to be 'memref<4x6xf32, strided<[12, 2]>>' but found 'memref<4x6xf32>'}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4, 6] : memref<24xf32, strided<[2]>> into memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<24xf32>) {
  // expected-error @below {{'memref.expand_shape' op expected number of static shape bounds to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4] : memref<24xf32> into memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<24xf32>, %n: index) {
  // expected-error @below {{'memref.expand_shape' op mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has 0 dynamic dims while output_shape has 1 values}}
  %0 = "memref.expand_shape"(%m, %n) {reassociation = [[0, 1]], static_output_shape = array<i64: 4, 6>} : (memref<24xf32>, index) -> memref<4x6xf32>
  return
}

// -----

func.func @f(%m: memref<24xf32>) {
  // expected-error @below {{'memref.expand_shape' op invalid output shape provided at pos 0}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [6, 4] : memref<24xf32> into memref<4x6xf32>
  return
}
