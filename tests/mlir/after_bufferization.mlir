// The operations that the random programs of tests/differential leave out.
// RUN: abies %{flags} --verify-each %s -o program && ./program | FileCheck %s --match-full-lines

!tiled = memref<6x?xi32, affine_map<(i, j) -> (i floordiv 4, j, i mod 4)>>
memref.global "private" constant @weights : memref<2x2xi16> = dense_resource<weights>
memref.global "private" @counting : memref<8xi32> = dense<[0, 1, 2, 3, 4, 5, 6, 7]>
memref.global "private" constant @shape : memref<2xi32> = dense<[2, 4]>

func.func private @show(%m: memref<8xi32>) {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0] : memref<8xi32>, vector<8xi32>
  vector.print %v : vector<8xi32>
  return
}

func.func private @twice(%v: vector<2x2xi16>) -> vector<2x2xi16> {
  %sum = arith.addi %v, %v : vector<2x2xi16>
  return %sum : vector<2x2xi16>
}

func.func private @vectors() {
  // CHECK: ( ( 2, -4 ), ( 6, 8 ) )
  %weights = memref.get_global @weights : memref<2x2xi16>
  %whole = vector.type_cast %weights : memref<2x2xi16> to memref<vector<2x2xi16>>
  %w = memref.load %whole[] : memref<vector<2x2xi16>>
  %doubled = call @twice(%w) : (vector<2x2xi16>) -> vector<2x2xi16>
  vector.print %doubled : vector<2x2xi16>

  // CHECK-NEXT: ( ( 1, -1 ), ( 3, 7 ) )
  // CHECK-NEXT: ( -1, 7 )
  // CHECK-NEXT: ( ( 10, 10 ), ( 10, -20 ) )
  %ten = arith.constant dense<10> : vector<2xi16>
  %sums, %totals = vector.scan <add>, %w, %ten {inclusive = true, reduction_dim = 1} : vector<2x2xi16>, vector<2xi16>
  vector.print %sums : vector<2x2xi16>
  vector.print %totals : vector<2xi16>
  %products, %last = vector.scan <mul>, %w, %ten {inclusive = false, reduction_dim = 0} : vector<2x2xi16>, vector<2xi16>
  vector.print %products : vector<2x2xi16>

  // CHECK-NEXT: ( 0, 1, 2, 3 )
  %steps = vector.step : vector<[4]xindex>
  vector.print %steps : vector<[4]xindex>

  // CHECK-NEXT: ( 6, 7, -1, 9 )
  %counting = memref.get_global @counting : memref<8xi32>
  %c6 = arith.constant 6 : index
  %padding = arith.constant -1 : i32
  %nines = arith.constant dense<9> : vector<4xi32>
  %mask = vector.constant_mask [3] : vector<4xi1>
  %edge = vector.mask %mask, %nines {
    vector.transfer_read %counting[%c6], %padding : memref<8xi32>, vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  vector.print %edge : vector<4xi32>

  // CHECK-NEXT: unsigned: ( 6, 7, 4294967295, 9 )
  %unsigned = builtin.unrealized_conversion_cast %edge : vector<4xi32> to vector<4xui32>
  vector.print str "unsigned: "
  vector.print %unsigned : vector<4xui32>
  return
}

func.func private @layouts(%columns: index) {
  %c0 = arith.constant 0 : index
  %tiled = memref.alloc(%columns) : !tiled
  affine.for %i = 0 to 6 {
    affine.for %j = 0 to %columns {
      %number = affine.apply affine_map<(i, j) -> (10 * i + j)>(%i, %j)
      %value = arith.index_cast %number : index to i32
      affine.store %value, %tiled[%i, %j] : !tiled
    }
  }
  // CHECK-NEXT: ( ( 0, 1 ), ( 10, 11 ), ( 20, 21 ), ( 30, 31 ), ( 40, 41 ), ( 50, 51 ) )
  %plain = memref.alloca() : memref<6x2xi32>
  memref.copy %tiled, %plain : !tiled to memref<6x2xi32>
  %all = affine.vector_load %plain[0, 0] : memref<6x2xi32>, vector<6x2xi32>
  vector.print %all : vector<6x2xi32>
  // CHECK-NEXT: ( 0, 10, 20, 30, 1, 11, 21, 31 )
  %storage = memref.reinterpret_cast %tiled to offset: [0], sizes: [8], strides: [1] : !tiled to memref<8xi32>
  call @show(%storage) : (memref<8xi32>) -> ()
  memref.dealloc %tiled : !tiled
  return
}

func.func private @storage(%two: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %counting = memref.get_global @counting : memref<8xi32>

  // CHECK-NEXT: 6
  // CHECK-NEXT: 6
  %shape = memref.get_global @shape : memref<2xi32>
  %matrix = memref.reshape %counting(%shape) : (memref<8xi32>, memref<2xi32>) -> memref<?x?xi32>
  %element = memref.load %matrix[%c1, %two] : memref<?x?xi32>
  vector.print %element : i32
  %sizes = memref.cast %shape : memref<2xi32> to memref<?xi32>
  %unranked = memref.reshape %counting(%sizes) : (memref<8xi32>, memref<?xi32>) -> memref<*xi32>
  %clone = bufferization.clone %unranked : memref<*xi32> to memref<*xi32>
  %ranked = memref.cast %clone : memref<*xi32> to memref<?x?xi32>
  %again = memref.load %ranked[%c1, %two] : memref<?x?xi32>
  vector.print %again : i32
  memref.dealloc %clone : memref<*xi32>

  // CHECK-NEXT: ( 1, 2, 5, 6, 4, 5, 6, 7 )
  %tag = memref.alloca() : memref<1xi32>
  %copy = bufferization.clone %counting : memref<8xi32> to memref<8xi32>
  %fast = memref.memory_space_cast %copy : memref<8xi32> to memref<8xi32, 1>
  affine.dma_start %counting[1], %fast[0], %tag[0], %c4, %c4, %two : memref<8xi32>, memref<8xi32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %c4 : memref<1xi32>
  affine.prefetch %copy[0], read, locality<3>, data : memref<8xi32>
  call @show(%copy) : (memref<8xi32>) -> ()
  memref.dealloc %copy : memref<8xi32>

  // Without its scope this loop would take 16 GB.
  // CHECK-NEXT: 9999
  %many = arith.constant 10000 : index
  %large = arith.constant 200000 : index
  %last = scf.for %i = %c0 to %many step %c1 iter_args(%unused = %c0) -> index {
    %kept = memref.alloca_scope -> index {
      %room = memref.alloca(%large) : memref<?xindex>
      memref.store %i, %room[%two] : memref<?xindex>
      %read = memref.load %room[%two] : memref<?xindex>
      memref.alloca_scope.return %read : index
    }
    scf.yield %kept : index
  }
  vector.print %last : index

  // CHECK-NEXT: -3
  %greatest = affine.parallel (%i) = (3) to (6) reduce ("maxs") -> si32 {
    %negative = affine.apply affine_map<(i) -> (-i)>(%i)
    %signed = index.casts %negative : index to si32
    affine.yield %signed : si32
  }
  vector.print %greatest : si32
  return
}

func.func @main() {
  %two = index.constant 2
  call @vectors() : () -> ()
  call @layouts(%two) : (index) -> ()
  call @storage(%two) : (index) -> ()
  %never = index.bool.constant false
  cf.cond_br %never, ^unreachable, ^end
^unreachable:
  ub.unreachable
^end:
  return
}

{-# dialect_resources: { builtin: { weights: "0x020000000100FEFF03000400" } } #-}
