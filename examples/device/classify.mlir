// An int8 network with random weights: two convolutions, each with pooling, and a dense layer.
func.func private @requantize(%sum: i32) -> i8 {
  %shift = arith.constant 5 : i32
  %low = arith.constant 0 : i32
  %high = arith.constant 127 : i32
  %scaled = arith.shrsi %sum, %shift : i32
  %above = arith.maxsi %scaled, %low : i32
  %within = arith.minsi %above, %high : i32
  %narrow = arith.trunci %within : i32 to i8
  return %narrow : i8
}

func.func @classify(%image: tensor<1x14x14x1xi8> {ml_program.identifier = "image"})
    -> (tensor<1x4xi32> {ml_program.identifier = "scores"}) {
  %zero = arith.constant 0 : i32
  %offset = arith.constant -3 : i32
  %lowest = arith.constant -128 : i8
  %window = arith.constant dense<0> : tensor<2x2xi8>

  %w1 = arith.constant dense<[[[[1, -5, 3, -8]], [[-7, 8, -6, 2]], [[9, -8, 7, -3]]], [[[-8, -7, 4, 4]], [[-7, -2, -7, 8]], [[4, -8, 9, -6]]], [[[-2, 9, -8, 9]], [[9, 3, -8, -2]], [[-8, 8, -5, 0]]]]> : tensor<3x3x1x4xi8>
  %e1 = tensor.empty() : tensor<1x12x12x4xi32>
  %z1 = linalg.fill ins(%zero : i32) outs(%e1 : tensor<1x12x12x4xi32>) -> tensor<1x12x12x4xi32>
  %c1 = linalg.conv_2d_nhwc_hwcf_q ins(%image, %w1, %offset, %zero : tensor<1x14x14x1xi8>, tensor<3x3x1x4xi8>, i32, i32)
      outs(%z1 : tensor<1x12x12x4xi32>) -> tensor<1x12x12x4xi32>
  %o1 = tensor.empty() : tensor<1x12x12x4xi8>
  %r1 = linalg.map ins(%c1 : tensor<1x12x12x4xi32>) outs(%o1 : tensor<1x12x12x4xi8>) (%sum: i32, %unused: i8) {
    %narrow = func.call @requantize(%sum) : (i32) -> i8
    linalg.yield %narrow : i8
  }
  %f1 = tensor.empty() : tensor<1x6x6x4xi8>
  %l1 = linalg.fill ins(%lowest : i8) outs(%f1 : tensor<1x6x6x4xi8>) -> tensor<1x6x6x4xi8>
  %p1 = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>}
      ins(%r1, %window : tensor<1x12x12x4xi8>, tensor<2x2xi8>) outs(%l1 : tensor<1x6x6x4xi8>) -> tensor<1x6x6x4xi8>

  %w2 = arith.constant dense<[[[[4, -5, 8, -6], [9, 0, 8, -4], [-6, 9, 9, -3], [2, -6, 8, -7]], [[9, -8, -3, 6], [8, 4, 1, 5], [9, 5, 2, 0], [-2, -4, -2, -7]], [[9, 0, 7, 6], [1, 5, 0, -7], [-6, 7, 4, -4], [1, -5, 6, 4]]], [[[-8, -7, 8, 9], [1, 1, 2, 6], [9, 5, -7, -7], [-1, 6, -7, -8]], [[0, 9, 5, 0], [3, 2, -9, 5], [2, -4, -6, 6], [-8, -3, 0, -5]], [[-2, 3, 3, 6], [-7, -4, 5, 3], [8, -1, -5, 4], [8, -1, 4, 2]]], [[[3, -2, -5, -7], [-4, -5, -2, -2], [-9, 6, 9, -4], [-1, 0, -9, -5]], [[4, 8, 2, 9], [1, -5, 7, -8], [5, 8, 3, 3], [3, 3, -6, 6]], [[3, -8, -3, -7], [-3, 5, -4, -6], [1, -8, -6, -9], [9, -5, 8, -6]]]]> : tensor<3x3x4x4xi8>
  %e2 = tensor.empty() : tensor<1x4x4x4xi32>
  %z2 = linalg.fill ins(%zero : i32) outs(%e2 : tensor<1x4x4x4xi32>) -> tensor<1x4x4x4xi32>
  %c2 = linalg.conv_2d_nhwc_hwcf_q ins(%p1, %w2, %offset, %zero : tensor<1x6x6x4xi8>, tensor<3x3x4x4xi8>, i32, i32)
      outs(%z2 : tensor<1x4x4x4xi32>) -> tensor<1x4x4x4xi32>
  %o2 = tensor.empty() : tensor<1x4x4x4xi8>
  %r2 = linalg.map ins(%c2 : tensor<1x4x4x4xi32>) outs(%o2 : tensor<1x4x4x4xi8>) (%sum: i32, %unused: i8) {
    %narrow = func.call @requantize(%sum) : (i32) -> i8
    linalg.yield %narrow : i8
  }
  %f2 = tensor.empty() : tensor<1x2x2x4xi8>
  %l2 = linalg.fill ins(%lowest : i8) outs(%f2 : tensor<1x2x2x4xi8>) -> tensor<1x2x2x4xi8>
  %p2 = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>}
      ins(%r2, %window : tensor<1x4x4x4xi8>, tensor<2x2xi8>) outs(%l2 : tensor<1x2x2x4xi8>) -> tensor<1x2x2x4xi8>

  %flat = tensor.collapse_shape %p2 [[0], [1, 2, 3]] : tensor<1x2x2x4xi8> into tensor<1x16xi8>
  %w3 = arith.constant dense<[[-6, 58, -93, -81], [-46, 58, -3, -61], [63, -35, -11, 55], [-6, 22, -68, -70], [25, 20, 23, 24], [-20, -78, -63, -73], [92, -12, 90, -32], [23, 78, -58, 33], [-94, -47, 36, -7], [-62, 77, 40, -93], [95, 36, -23, 65], [-76, 79, -33, 33], [-6, -57, -8, 98], [-42, 37, 39, 29], [-15, 63, -42, 57], [95, -50, -38, 3]]> : tensor<16x4xi8>
  %bias = arith.constant dense<[[516, 646, -535, -590]]> : tensor<1x4xi32>
  %scores = linalg.quantized_matmul ins(%flat, %w3, %zero, %zero : tensor<1x16xi8>, tensor<16x4xi8>, i32, i32)
      outs(%bias : tensor<1x4xi32>) -> tensor<1x4xi32>
  return %scores : tensor<1x4xi32>
}
