// Each error in a vector, tensor or memref type.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{invalid element type for complex}}
#bad = complex<index>

// -----

// expected-error @below {{expected '<' in vector type}}
#bad = vector 4xf32

// -----

// expected-error @below {{expected '>' in vector type}}
#bad = vector<4xf32, 1>

// -----

// expected-error @below {{missing ']' closing scalable dimension}}
#bad = vector<[4xf32>

// -----

// expected-error @below {{invalid dimension}}
#bad = vector<[?]xf32>

// -----

// expected-error @below {{invalid dimension}}
#bad = vector<9223372036854775808xf32>

// -----

// expected-error @below {{vector types must have positive constant sizes but got 0}}
#bad = vector<0xf32>

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
#bad = vector<4xnone>

// -----

// expected-error @below {{expected '<' in tensor type}}
#bad = tensor 4xf32

// -----

// expected-error @below {{expected '>' in tensor type}}
#bad = tensor<4xf32 1>

// -----

// expected-error @below {{invalid tensor element type}}
#bad = tensor<4xtensor<f32>>

// -----

// expected-error @below {{cannot apply encoding to unranked tensor}}
#bad = tensor<*xf32, "code">

// -----

// expected-error @below {{expected '<' in memref type}}
#bad = memref 4xf32

// -----

// expected-error @below {{expected ',' or '>' in memref type}}
#bad = memref<4xf32 1>

// -----

// expected-error @below {{expected list element}}
#bad = memref<4xf32, >

// -----

// expected-error @below {{invalid memref element type}}
#bad = memref<4xtuple<>>

// -----

// expected-error @below {{multiple memory spaces specified in memref type}}
#bad = memref<4xf32, 1, 2>

// -----

// expected-error @below {{unsupported memory space Attribute}}
#bad = memref<4xf32, 1.5>

// -----

// expected-error @below {{expected memory space to be last in memref type}}
#bad = memref<4xf32, 1, strided<[1]>>

// -----

// expected-error @below {{cannot have affine map for unranked memref type}}
#bad = memref<*xf32, strided<[1]>>

// -----

// expected-error @below {{memref layout mismatch between rank and affine map: 1 != 2}}
#bad = memref<4xf32, affine_map<(i, j) -> (i, j)>>

// -----

// expected-error @below {{expected the number of strides to match the rank}}
#bad = memref<4xf32, strided<[4, 1]>>

// -----

// expected-error @below {{expected '<' after 'strided'}}
#bad = strided[1]

// -----

// expected-error @below {{expected '['}}
#bad = strided<1>

// -----

// expected-error @below {{expected ']'}}
#bad = strided<[1 2]>

// -----

// expected-error @below {{expected a 64-bit signed integer or '?'}}
#bad = strided<[-9223372036854775808]>

// -----

// expected-error @below {{expected 'offset' after comma}}
#bad = strided<[1], 2>

// -----

// expected-error @below {{expected ':' after 'offset'}}
#bad = strided<[1], offset 2>

// -----

// expected-error @below {{expected '>'}}
#bad = strided<[1], offset: 2 3>

// -----

// expected-error @below {{expected comma after offset value}}
#bad = memref<4xf32, offset: 0>

// -----

// expected-error @below {{expected 'strides' after comma}}
#bad = memref<4xf32, offset: 0, [1]>

// -----

// expected-error @below {{memref affine map dimension mismatch between affine map 1 and affine map 2: 2 != 1}}
#bad = memref<4xf32, (i) -> (i, i), (i) -> (i)>

// -----

// expected-error @below {{composition of affine maps is limited to 4096 operators and operands in a result}}
#bad = memref<4xf32, (i) -> (i mod 7 + i ceildiv 3 + i floordiv 5 + i mod 11 + i ceildiv 13), (i) -> (i mod 7 + i ceildiv 3 + i floordiv 5 + i mod 11 + i ceildiv 13), (i) -> (i mod 7 + i ceildiv 3 + i floordiv 5 + i mod 11 + i ceildiv 13), (i) -> (i mod 7 + i ceildiv 3 + i floordiv 5 + i mod 11 + i ceildiv 13), (i) -> (i mod 7 + i ceildiv 3 + i floordiv 5 + i mod 11 + i ceildiv 13), (i) -> (i mod 7 + i ceildiv 3 + i floordiv 5 + i mod 11 + i ceildiv 13)>
