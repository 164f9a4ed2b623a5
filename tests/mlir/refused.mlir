// RUN: abies-opt %s --convert-to-emitc --split-input-file --verify-diagnostics

func.func @tiled(%n: index) {
  // expected-error-re@+1 {{cannot translate 'memref.alloc' to C: the layout of {{.*}} is not strided}}
  %0 = memref.alloc()[%n] : memref<8xf32, affine_map<(i)[n] -> (i floordiv n, i mod n)>>
  return
}

// -----

// expected-error@+1 {{is not strided}}
func.func @argument(%0: memref<8xf32, affine_map<(i)[n] -> (i mod n)>>) {
  return
}

// -----

func.func private @external(memref<8xf32, affine_map<(i)[n] -> (i mod n)>>)
func.func private @source() -> memref<8xf32, affine_map<(i)[n] -> (i mod n)>>
func.func @passed_on() {
  // expected-error@+1 {{is not strided}}
  %0 = call @source() : () -> memref<8xf32, affine_map<(i)[n] -> (i mod n)>>
  call @external(%0) : (memref<8xf32, affine_map<(i)[n] -> (i mod n)>>) -> ()
  return
}

// -----

func.func @vectors(%n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error@+1 {{it has no type like 'memref<2xvector<4xtf32>>'}}
    %0 = memref.alloca() : memref<2xvector<4xtf32>>
  }
  return
}

// -----

func.func @before_the_start() {
  // expected-error@+1 {{its layout reaches before the start of its storage}}
  %0 = memref.alloc() : memref<4xf32, strided<[-1]>>
  return
}

// -----

func.func @many_dimensions(%0: memref<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32>) {
  // expected-error@+1 {{an unranked memref has room for 15 dimensions}}
  %1 = memref.cast %0 : memref<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xf32> to memref<*xf32>
  return
}

// -----

// expected-error@+1 {{cannot translate 'memref.global' to C: its layout is not the identity}}
memref.global @strided : memref<2xf32, strided<[2]>> = uninitialized

// -----

// expected-error@+1 {{its initial value is not dense numbers}}
memref.global @sparse : memref<2xi32> = sparse<[[0]], [1]>

// -----

// expected-error@+1 {{cannot translate 'memref.global' to C: it has no type like}}
memref.global @wide : memref<2xi256> = uninitialized

// -----

func.func @wide_product(%0: i100) -> i100 {
  // expected-error@+1 {{cannot translate 'arith.mului_extended' to C: it has no type like 'i200'}}
  %low, %high = arith.mului_extended %0, %0 : i100
  return %high : i100
}

// -----

// expected-error@+1 {{the file has no data for the resource 'elided'}}
memref.global @weights : memref<2xi32> = dense_resource<elided>

// -----

// expected-error@+1 {{the resource 'short' does not have the size of its type}}
memref.global @weights : memref<2xi32> = dense_resource<short>
{-# dialect_resources: { builtin: { short: "0x0400000001000000" } } #-}

// -----

func.func @clone(%0: memref<4xf32, strided<[2], offset: ?>>) {
  // expected-error@+1 {{the layout of its result is neither fixed nor packed}}
  %1 = bufferization.clone %0 : memref<4xf32, strided<[2], offset: ?>> to memref<4xf32, strided<[2], offset: ?>>
  return
}

// -----

func.func @clone(%0: memref<4xf32>) {
  // expected-error@+1 {{just one of its two types has a rank}}
  %1 = bufferization.clone %0 : memref<4xf32> to memref<*xf32>
  return
}

// -----

func.func @unranked(%0: memref<8xf32, affine_map<(i) -> (i mod 4)>>) {
  // expected-error@+1 {{an unranked memref must be strided}}
  %1 = memref.cast %0 : memref<8xf32, affine_map<(i) -> (i mod 4)>> to memref<*xf32>
  return
}

// -----

func.func @atomic(%0: memref<i128>, %1: i128) {
  // expected-error@+1 {{an atomic update is limited to 64 bits}}
  %2 = memref.atomic_rmw addi %1, %0[] : (i128, memref<i128>) -> i128
  return
}

// -----

func.func @print(%0: i128) {
  // expected-error@+1 {{it prints only numbers of up to 64 bits}}
  vector.print %0 : i128
  return
}

// -----

func.func @cast(%0: i32) {
  // expected-error@+1 {{'i32' and 'f32' differ in more than signedness}}
  %1 = builtin.unrealized_conversion_cast %0 : i32 to f32
  return
}

// -----

func.func @cast(%0: i32) {
  // expected-error@+1 {{it is not from one value to one value}}
  %1 = builtin.unrealized_conversion_cast %0, %0 : i32, i32 to i64
  return
}

// -----

// expected-error@+1 {{two symbols would be named '_mlir_ciface_f'}}
func.func private @f() attributes {llvm.emit_c_interface}
func.func private @_mlir_ciface_f()
