// Every operation of the vector dialect prints as in MLIR, in both forms, and reads back.
// RUN: %{same_as_mlir}
func.func @elements(%x: f32, %v: vector<4xf32>, %m: vector<2x4xf32>, %s: vector<[4]xf32>, %i: index) {
  %0 = vector.broadcast %v : vector<4xf32> to vector<3x4xf32>
  %1 = vector.from_elements %x, %x : vector<2xf32>
  %2:2 = vector.to_elements %1 : vector<2xf32>
  %3 = vector.step : vector<4xindex>
  %4 = vector.vscale
  %5 = vector.extract %m[1, %i] : f32 from vector<2x4xf32>
  %6 = vector.insert %v, %m [%i] : vector<4xf32> into vector<2x4xf32>
  %7 = vector.extract_strided_slice %m {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf32> to vector<1x4xf32>
  %8 = vector.insert_strided_slice %1, %m {offsets = [1, 2], strides = [1]} : vector<2xf32> into vector<2x4xf32>
  %9 = vector.scalable.extract %s[2] : vector<2xf32> from vector<[4]xf32>
  %10 = vector.scalable.insert %1, %s[0] : vector<2xf32> into vector<[4]xf32>
  %11 = vector.shuffle %v, %1 [5, -1, 0] : vector<4xf32>, vector<2xf32>
  %12 = vector.interleave %v, %v : vector<4xf32> -> vector<8xf32>
  %13:2 = vector.deinterleave %m : vector<2x4xf32> -> vector<2x2xf32>
  %14 = vector.transpose %m, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %15 = vector.shape_cast %m : vector<2x4xf32> to vector<8xf32>
  %16 = vector.bitcast %v : vector<4xf32> to vector<16xi8>
  vector.print %v : vector<4xf32>
  vector.print %x : f32 punctuation <comma>
  vector.print str "done"
  return
}

func.func @arithmetic(%x: f32, %v: vector<4xf32>, %m: vector<4x4xf32>, %i: index) {
  %0 = vector.fma %v, %v, %v : vector<4xf32>
  %1 = vector.reduction <add>, %v : vector<4xf32> into f32
  %2 = vector.reduction <maximumf>, %v, %x fastmath<nnan> : vector<4xf32> into f32
  %3 = vector.multi_reduction <mul>, %m, %v [1] : vector<4x4xf32> to vector<4xf32>
  %4:2 = vector.scan <add>, %m, %v {inclusive = true, reduction_dim = 0} : vector<4x4xf32>, vector<4xf32>
  %5 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>],
                        iterator_types = ["parallel", "reduction"]} %m, %v, %v : vector<4x4xf32>, vector<4xf32> into vector<4xf32>
  %6 = vector.outerproduct %v, %v : vector<4xf32>, vector<4xf32>
  %7 = vector.outerproduct %v, %x, %v : vector<4xf32>, f32
  %8 = vector.outerproduct %v, %v, %m {kind = #vector.kind<minnumf>} : vector<4xf32>, vector<4xf32>
  %9 = vector.constant_mask [2, 3] : vector<4x4xi1>
  %10 = vector.create_mask %i : vector<4xi1>
  %11 = vector.mask %10 { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %12 = vector.mask %10, %v { vector.yield %0 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

func.func @memory(%b: memref<8x8xf32>, %x: f32, %k: vector<4xi1>, %k2: vector<2x4xi1>, %at: vector<4xi32>, %i: index) {
  %0 = vector.load %b[%i, %i] : memref<8x8xf32>, vector<4xf32>
  vector.store %0, %b[%i, %i] {alignment = 16} : memref<8x8xf32>, vector<4xf32>
  %1 = vector.maskedload %b[%i, %i], %k, %0 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %2 = vector.expandload %b[%i, %i], %k, %0 : memref<8x8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i, %i], %k, %0 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %b[%i, %i], %k, %0 : memref<8x8xf32>, vector<4xi1>, vector<4xf32>
  %3 = vector.gather %b[%i, %i] [%at], %k, %0 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %b[%i, %i] [%at], %k, %0 : memref<8x8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  %4 = vector.transfer_read %b[%i, %i], %x : memref<8x8xf32>, vector<4xf32>
  %5 = vector.transfer_read %b[%i, %i], %x, %k2 {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (j, i)>} : memref<8x8xf32>, vector<4x2xf32>
  %6 = vector.transfer_read %b[%i, %i], %x {in_bounds = [true], permutation_map = affine_map<(i, j) -> (0)>} : memref<8x8xf32>, vector<4xf32>
  vector.transfer_write %0, %b[%i, %i], %k {in_bounds = [true]} : vector<4xf32>, memref<8x8xf32>
  vector.mask %k { vector.transfer_write %0, %b[%i, %i] : vector<4xf32>, memref<8x8xf32> } : vector<4xi1>
  %7 = vector.type_cast %b : memref<8x8xf32> to memref<vector<8x8xf32>>
  return
}
