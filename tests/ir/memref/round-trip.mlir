// Every operation of the memref dialect, as it is printed. MLIR prints the same in both forms.
// RUN: grep -v '^//' %s > %t.expected
// RUN: abies-opt %s | diff -B - %t.expected
// RUN: abies-opt %s --mlir-print-op-generic > %t.generic
// RUN: abies-opt %t.generic | diff -B - %t.expected
// RUN: mlir-opt-22 %s | diff -B - %t.expected
// RUN: mlir-opt-22 %s --mlir-print-op-generic | diff - %t.generic
module {
  memref.global @external : memref<2xi8>
  memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]> {alignment = 16 : i64}
  memref.global "public" @scratch : memref<f64> = uninitialized
  func.func @storage(%arg0: index, %arg1: memref<*xf32>) {
    %alloc = memref.alloc(%arg0) {alignment = 64 : i64} : memref<?x8xf32>
    %alloca = memref.alloca() : memref<f32>
    %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %0 = memref.load %alloc[%arg0, %arg0] {nontemporal = true} : memref<?x8xf32>
    memref.store %0, %alloca[] : memref<f32>
    memref.copy %alloc, %arg1 : memref<?x8xf32> to memref<*xf32>
    %dim = memref.dim %alloc, %arg0 : memref<?x8xf32>
    %1 = memref.rank %arg1 : memref<*xf32>
    %2 = memref.get_global @table : memref<2x2xi32>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc : memref<?x8xf32> -> memref<f32>, index, index, index, index, index
    %3 = memref.load %alloc[%sizes#1, %strides#0] : memref<?x8xf32>
    %base_buffer_1, %offset_2 = memref.extract_strided_metadata %alloca : memref<f32> -> memref<f32>, index
    %base_buffer_3, %offset_4, %sizes_5, %strides_6 = memref.extract_strided_metadata %alloc_0 : memref<4xf32, strided<[1], offset: ?>> -> memref<f32>, index, index, index
    memref.dealloc %alloc : memref<?x8xf32>
    return
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: index, %arg2: memref<?xi8>, %arg3: memref<f32>) {
    %cast = memref.cast %arg0 : memref<4x6xf32> to memref<?x?xf32, strided<[?, ?], offset: ?>>
    %cast_0 = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
    %subview = memref.subview %arg0[1, %arg1] [2, %arg1] [2, 1] : memref<4x6xf32> to memref<2x?xf32, strided<[12, 1], offset: ?>>
    %subview_1 = memref.subview %arg0[0, 5] [4, 1] [1, 1] {some.hint} : memref<4x6xf32> to memref<4xf32, strided<[6], offset: 5>>
    %subview_2 = memref.subview %arg0[3, 5] [1, 1] [1, 1] : memref<4x6xf32> to memref<1xf32, strided<[1], offset: 23>>
    %subview_3 = memref.subview %arg0[3, 0] [4, 6] [-1, 1] : memref<4x6xf32> to memref<4x6xf32, strided<[-6, 1], offset: 18>>
    %subview_4 = memref.subview %arg3[] [] [] : memref<f32> to memref<f32>
    %reinterpret_cast = memref.reinterpret_cast %cast_0 to offset: [%arg1], sizes: [3, %arg1], strides: [%arg1, 1] : memref<*xf32> to memref<3x?xf32, strided<[?, 1], offset: ?>>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x6xf32> into memref<24xf32>
    %collapse_shape_5 = memref.collapse_shape %cast [[0, 1]] : memref<?x?xf32, strided<[?, ?], offset: ?>> into memref<?xf32, strided<[?], offset: ?>>
    %expand_shape = memref.expand_shape %subview_1 [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[6], offset: 5>> into memref<2x2xf32, strided<[12, 6], offset: 5>>
    %expand_shape_6 = memref.expand_shape %arg2 [[0, 1]] output_shape [%arg1, 4] : memref<?xi8> into memref<?x4xi8>
    %expand_shape_7 = memref.expand_shape %arg3 [] output_shape [1, 1] : memref<f32> into memref<1x1xf32>
    %view = memref.view %arg2[%arg1][%arg1] : memref<?xi8> to memref<?x2xf64>
    return
  }
}
