// Shaped types, affine maps and elements attributes are printed in their canonical form.
// RUN: abies-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: abies-opt %s --allow-unregistered-dialect | abies-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-DAG: #[[MAP0:map[0-9]*]] = affine_map<(d0, d1) -> (d1 * 4 + d0)>
// CHECK-DAG: #[[MAP1:map[0-9]*]] = affine_map<(d0, d1)[s0] -> (d0 + d1 - s0 * 3 + 2, -(d0 + s0))>
// CHECK-DAG: #[[MAP2:map[0-9]*]] = affine_map<(d0) -> (d0 mod 4, 3, d0 * 3)>
// CHECK-DAG: #[[MAP3:map[0-9]*]] = affine_map<() -> (9223372036854775807 + 1, 1 floordiv 0, -9223372036854775808)>
// CHECK-DAG: #[[SET4:set[0-9]*]] = affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 3 == 0)>
// CHECK-DAG: #[[SET5:set[0-9]*]] = affine_set<() : (0 == 0)>

// Shapes.
// CHECK: {a = vector<f32>}
"toy.op"() {a = vector<f32>} : () -> ()
// CHECK: {a = vector<2x[4]xindex>}
"toy.op"() {a = vector<2x[4]xindex>} : () -> ()
// CHECK: {a = tensor<0x?x3xcomplex<f80>, "encoding">}
"toy.op"() {a = tensor<0x?x3xcomplex<f80>, "encoding">} : () -> ()
// CHECK: {a = tensor<*xvector<2xi1>>}
"toy.op"() {a = tensor<*xvector<2xi1>>} : () -> ()
// CHECK: {a = memref<*xmemref<f32>, "global">}
"toy.op"() {a = memref<*xmemref<f32>, "global">} : () -> ()

// The identity layout and memory space 0 are left out.
// CHECK: {a = memref<2xf32>}
"toy.op"() {a = memref<2xf32, affine_map<(i) -> (i)>, 0>} : () -> ()
// CHECK: {a = memref<?x4xf32, strided<[?, -1], offset: ?>, 3>}
"toy.op"() {a = memref<?x4xf32, strided<[?, -1], offset: ?>, 3>} : () -> ()
// CHECK: {a = memref<4xf32, strided<[2]>, 1 : i32>}
"toy.op"() {a = memref<4xf32, strided<[2], offset: 0>, 1 : i32>} : () -> ()

// Former spellings. The maps of a composition apply from left to right.
// CHECK: {a = memref<4x4xf32, strided<[?, 1], offset: 2>>}
"toy.op"() {a = memref<4x4xf32, offset: 2, strides: [?, 1]>} : () -> ()
// CHECK: {a = memref<4x8xf32, #[[MAP0]], 1>}
"toy.op"() {a = memref<4x8xf32, (i, j) -> (j, i), (i, j) -> (i * 4 + j), 1>} : () -> ()

// Affine expressions.
// CHECK: {a = #[[MAP1]]}
"toy.op"() {a = affine_map<(i, j)[n] -> (2 + j + i - n * 3, -(i + n))>} : () -> ()
// CHECK: {a = #[[MAP2]]}
"toy.op"() {a = affine_map<(i) -> (i - (i floordiv 4) * 4, (i * 8 + 3) mod 4, (i * 6) ceildiv 2)>} : () -> ()
// CHECK: {a = #[[MAP3]]}
"toy.op"() {a = affine_map<() -> (9223372036854775807 + 1, 1 floordiv 0, -9223372036854775808)>} : () -> ()
// CHECK: {a = #[[SET4]]}
"toy.op"() {a = affine_set<(i)[n] : (i <= n, i == 3)>} : () -> ()
// CHECK: {a = #[[SET5]]}
"toy.op"() {a = affine_set<() : ()>} : () -> ()

// Elements.
// CHECK: {a = dense<{{\[}}[1, -1], [16, -128]]> : tensor<2x2xi8>}
"toy.op"() {a = dense<[[1, 255], [0x10, -128]]> : tensor<2x2xi8>} : () -> ()
// CHECK: {a = dense<[340282366920938463463374607431768211455, 0]> : vector<2xui128>}
"toy.op"() {a = dense<[340282366920938463463374607431768211455, 0]> : vector<2xui128>} : () -> ()
// CHECK: {a = dense<7> : tensor<2xindex>}
"toy.op"() {a = dense<[7, 7]> : tensor<2xindex>} : () -> ()
// CHECK: {a = dense<0> : tensor<1000000000x1000000000xi64>}
"toy.op"() {a = dense<0> : tensor<1000000000x1000000000xi64>} : () -> ()
// CHECK: {a = dense<> : tensor<2x0xf32>}
"toy.op"() {a = dense<[[], []]> : tensor<2x0xf32>} : () -> ()
// CHECK: {a = dense<[1.500000e+00, -0.699999988, 0x7FC00000]> : tensor<3xf32>}
"toy.op"() {a = dense<[1.5, -0.7, 0x7FC00000]> : tensor<3xf32>} : () -> ()
// CHECK: {a = dense<1.00000000000000000000000000000000019> : tensor<f128>}
"toy.op"() {a = dense<1.00000000000000000000000000000000019> : tensor<f128>} : () -> ()
// CHECK: {a = dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i16>>}
"toy.op"() {a = dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i16>>} : () -> ()
// CHECK: {a = dense<[1, -2]> : tensor<2xi16>}
"toy.op"() {a = dense<"0x0100feff"> : tensor<2xi16>} : () -> ()
// CHECK: {a = dense<[true, false, true]> : tensor<3xi1>}
"toy.op"() {a = dense<"0x05"> : tensor<3xi1>} : () -> ()
// CHECK: {a = dense<"0x0102030405060708090A0B0C0D"> : tensor<101xi1>}
"toy.op"() {a = dense<"0x0102030405060708090A0B0C0D"> : tensor<101xi1>} : () -> ()
// CHECK: {a = dense<["a", "\0A"]> : tensor<2x!toy.text>}
"toy.op"() {a = dense<["a", "\0A"]> : tensor<2x!toy.text>} : () -> ()
// CHECK: {a = sparse<[0, 3], [5, 6]> : tensor<4xi32>}
"toy.op"() {a = sparse<[0, 3], [5, 6]> : tensor<4xi32>} : () -> ()
// CHECK: {a = sparse<> : tensor<4xf32>}
"toy.op"() {a = sparse<> : tensor<4xf32>} : () -> ()
// CHECK: {a = array<i1: true, false>}
"toy.op"() {a = array<i1: true, false>} : () -> ()
// CHECK: {a = array<ui8: 255>}
"toy.op"() {a = array<ui8: 255>} : () -> ()
// CHECK: {a = array<f64: -5.000000e-01>}
"toy.op"() {a = array<f64: -0.5>} : () -> ()
// CHECK: {a = array<i32>}
"toy.op"() {a = array<i32>} : () -> ()
