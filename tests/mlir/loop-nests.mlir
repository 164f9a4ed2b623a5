// The loop optimizer serves memrefs, and keeps the old loops for arguments that overlap.
// RUN: abies-opt %s --standard-pipeline=level=3 | FileCheck %s
// RUN: abies -O0 %s -o plain && ./plain > expected
// RUN: abies -O3 --verify-each %s -o fast && ./fast | diff - expected
// RUN: abies -O3 --plain-pointers --emit=header %s -o - | grep 'multiply(const float .input0, const float .input1, float .input2)'
// RUN: abies -O2 -fopenmp %s -o threaded && OMP_NUM_THREADS=3 ./threaded | diff - expected
// RUN: abies -fopenmp --emit=c %s -o - | grep 'pragma omp for'
// RUN: not abies --index-bits=32 -c %S/../transforms/general/cfg-conversion.f90 2>&1 | grep 'an index of FIR has 64 bits'
!matrix = memref<24x24xf32>

// CHECK-LABEL: @multiply
// CHECK:       fir.if
// CHECK:       abies.copies
// CHECK:       } else {
// CHECK-NEXT:  scf.for
func.func @multiply(%a: !matrix, %b: !matrix, %c: !matrix) {
  affine.for %i = 0 to 24 {
    affine.for %j = 0 to 24 {
      affine.for %k = 0 to 24 {
        %x = affine.load %a[%i, %k] : !matrix
        %y = affine.load %b[%k, %j] : !matrix
        %old = affine.load %c[%i, %j] : !matrix
        %product = arith.mulf %x, %y : f32
        %new = arith.addf %old, %product : f32
        affine.store %new, %c[%i, %j] : !matrix
      }
    }
  }
  return
}

func.func private @fill(%m: !matrix, %scale: f32) {
  affine.parallel (%i, %j) = (0, 0) to (24, 24) {
    %number = affine.apply affine_map<(i, j) -> ((i * 7 + j * 3) mod 11 - 5)>(%i, %j)
    %integer = arith.index_cast %number : index to i32
    %real = arith.sitofp %integer : i32 to f32
    %scaled = arith.mulf %real, %scale : f32
    affine.store %scaled, %m[%i, %j] : !matrix
  }
  return
}

// A nest that calls stays as it is.
// CHECK-LABEL: @show
// CHECK-NOT:   fir.do_loop
// CHECK:       return
func.func private @show(%m: !matrix) {
  affine.for %i = 0 to 24 {
    affine.for %j = 0 to 24 {
      %element = affine.load %m[%i, %j] : !matrix
      %bits = arith.bitcast %element : f32 to i32
      vector.print %bits : i32
    }
  }
  return
}

func.func @main() {
  %scale = arith.constant 0.013 : f32
  %a = memref.alloc() : !matrix
  %c = memref.alloc() : !matrix
  call @fill(%a, %scale) : (!matrix, f32) -> ()
  call @fill(%c, %scale) : (!matrix, f32) -> ()
  call @multiply(%a, %a, %c) : (!matrix, !matrix, !matrix) -> ()
  call @show(%c) : (!matrix) -> ()
  call @multiply(%a, %c, %c) : (!matrix, !matrix, !matrix) -> ()
  call @show(%c) : (!matrix) -> ()
  return
}
