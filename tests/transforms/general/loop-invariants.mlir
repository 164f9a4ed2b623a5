// RUN: abies-opt %s --loop-invariant-code-motion --canonicalize='top-down=true region-simplify=normal' \
// RUN:   | FileCheck %s
// RUN: abies-opt %s --strip-debuginfo --mlir-print-debuginfo | not grep 'loop-invariants'
// RUN: abies-opt %s --mlir-print-debuginfo | grep 'loop-invariants'

// A division may trap, and a load may see a store.
// CHECK:      arith.muli
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.addi
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divsi
// CHECK-NEXT: memref.load
func.func @nest(%n: index, %a: index, %cells: memref<?xindex>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.for %i = %zero to %n step %one {
    scf.for %j = %zero to %n step %one {
      %square = arith.muli %a, %a : index
      %row = arith.addi %square, %i : index
      %ratio = arith.divsi %a, %n : index
      %old = memref.load %cells[%row] : memref<?xindex>
      %new = arith.addi %old, %ratio : index
      memref.store %new, %cells[%j] : memref<?xindex>
    }
  }
  return
}
