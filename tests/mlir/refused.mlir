// RUN: abies-opt %s --convert-to-emitc --split-input-file --verify-diagnostics

func.func @tiled() {
  // expected-error-re@+1 {{cannot translate 'memref.alloc' to C: the layout of {{.*}} is not strided}}
  %0 = memref.alloc() : memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
  return
}

// -----

// expected-error@+1 {{is not strided}}
func.func @argument(%0: memref<8xf32, affine_map<(i) -> (i mod 4)>>) {
  return
}

// -----

func.func private @external(memref<8xf32, affine_map<(i) -> (i mod 4)>>)
func.func private @source() -> memref<8xf32, affine_map<(i) -> (i mod 4)>>
func.func @passed_on() {
  // expected-error@+1 {{is not strided}}
  %0 = call @source() : () -> memref<8xf32, affine_map<(i) -> (i mod 4)>>
  call @external(%0) : (memref<8xf32, affine_map<(i) -> (i mod 4)>>) -> ()
  return
}

// -----

func.func @vectors(%n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error@+1 {{it has no type like 'memref<2xvector<4xf32>>'}}
    %0 = memref.alloca() : memref<2xvector<4xf32>>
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
memref.global @quadruple : memref<2xf128> = uninitialized

// -----

func.func @wide_product(%0: i100) -> i100 {
  // expected-error@+1 {{cannot translate 'arith.mului_extended' to C: it has no type like 'i200'}}
  %low, %high = arith.mului_extended %0, %0 : i100
  return %high : i100
}
