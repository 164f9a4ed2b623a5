// The struct that a memref becomes, and the names of symbols, as C sees them.
// RUN: abies --emit=header %s -o kernels.h && FileCheck %s < kernels.h
// RUN: abies %{flags} -I. %s %S/Inputs/caller.c -o program && ./program

// CHECK:      struct abies_memref2_f64 {
// CHECK-NEXT:   ABIES_SLOT(void *, allocated);
// CHECK-NEXT:   ABIES_SLOT(double *, aligned);
// CHECK-NEXT:   int64_t offset;
// CHECK-NEXT:   int64_t sizes[2];
// CHECK-NEXT:   int64_t strides[2];
// CHECK-NOT: free

!any = memref<?x?xf64, strided<[?, ?], offset: ?>>
memref.global @"table.of" : memref<2x2xi32> = dense<[[1, 2], [3, -4]]>
memref.global @from_c : memref<i32>

func.func @transposed_copy(%matrix: !any) -> memref<?x?xf64> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %view = memref.transpose %matrix (i, j) -> (j, i) : !any to !any
  %rows = memref.dim %view, %c0 : !any
  %columns = memref.dim %view, %c1 : !any
  %copy = memref.alloc(%rows, %columns) {alignment = 256} : memref<?x?xf64>
  memref.copy %view, %copy : !any to memref<?x?xf64>
  return %copy : memref<?x?xf64>
}

// A private function must not take the place of the C library's.
func.func private @free(%matrix: memref<?x?xf64>) attributes {no_inline} {
  memref.dealloc %matrix : memref<?x?xf64>
  return
}

func.func @"release-it"(%matrix: memref<?x?xf64>) {
  call @free(%matrix) : (memref<?x?xf64>) -> ()
  return
}

func.func private @inspect(memref<*xi32>) -> i32

func.func @int() -> i32 {
  %table = memref.get_global @"table.of" : memref<2x2xi32>
  %unranked = memref.cast %table : memref<2x2xi32> to memref<*xi32>
  %seen = call @inspect(%unranked) : (memref<*xi32>) -> i32
  %external = memref.get_global @from_c : memref<i32>
  %added = memref.load %external[] : memref<i32>
  %sum = arith.addi %seen, %added : i32
  return %sum : i32
}
