// A size that overflows stops the program instead of giving it too little storage.
// RUN: abies %{flags} %s -o program
// RUN: not sh -c ./program 2>&1 | FileCheck %s
// CHECK: the size of a memref is negative or too large

func.func @main() {
  %size = arith.constant 0x100000000 : index
  %matrix = memref.alloc(%size, %size) : memref<?x?xf32>
  memref.dealloc %matrix : memref<?x?xf32>
  return
}
