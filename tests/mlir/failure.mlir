// A failure says nothing of Fortran, and a bundle takes no threads with it.
// RUN: abies %{flags} %s -o program
// RUN: not sh -c ./program 2>&1 | FileCheck %s --implicit-check-not=Fortran
// RUN: abies %s --bundle=bundle && not grep -r pthread bundle
// CHECK: error: shape mismatch

func.func @main() {
  %storage = memref.alloc() {alignment = 64} : memref<4xf32>
  %false = arith.constant false
  cf.assert %false, "shape mismatch"
  return
}
