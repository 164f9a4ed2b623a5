// llvm.emit_c_interface, on definitions and on declarations.
// RUN: abies %{flags} --verify-each %s %S/Inputs/emit_c_interface.c -o program && ./program

func.func private @total(memref<*xf32>) -> f32 attributes {llvm.emit_c_interface}
func.func private @make(f32) -> memref<*xf32> attributes {llvm.emit_c_interface}

func.func @measure(%matrix: memref<?x2xf32>) -> (f32, memref<?x2xf32>) attributes {llvm.emit_c_interface} {
  %unranked = memref.cast %matrix : memref<?x2xf32> to memref<*xf32>
  %sum = call @total(%unranked) : (memref<*xf32>) -> f32
  return %sum, %matrix : f32, memref<?x2xf32>
}

func.func @remake(%any: memref<*xf32>) -> memref<*xf32> attributes {llvm.emit_c_interface} {
  %sum = call @total(%any) : (memref<*xf32>) -> f32
  %made = call @make(%sum) : (f32) -> memref<*xf32>
  return %made : memref<*xf32>
}
