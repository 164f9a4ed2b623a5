// What the random programs do not reach: layouts of new storage, nested and unranked memrefs.
// RUN: abies %{flags} %s -o program && ./program
// RUN: abies --emit=c %s -o program.c
// RUN: cc -std=c11 -Wall -Werror -fsanitize=address,undefined -fno-sanitize-recover=all \
// RUN:   -I%{runtime_include} program.c %{runtime_library} -lm -o checked
// RUN: env ASAN_OPTIONS=detect_leaks=0 ./checked

func.func private @expect(%actual: index, %expected: index) {
  %same = arith.cmpi eq, %actual, %expected : index
  cf.assert %same, "wrong value"
  return
}

!columns = memref<2x3xindex, affine_map<(i, j)[s, t] -> (i + j * s * 2 + t)>>
!backward = memref<4xindex, strided<[-2], offset: 6>>
func.func private @layouts(%two: index, %five: index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c14 = arith.constant 14 : index
  %columns = memref.alloc()[%two, %five] : !columns
  memref.store %five, %columns[%c1, %two] : !columns
  %raw = memref.reinterpret_cast %columns to offset: [0], sizes: [15], strides: [1]
      : !columns to memref<15xindex>
  %stored = memref.load %raw[%c14] : memref<15xindex>
  call @expect(%stored, %five) : (index, index) -> ()
  memref.dealloc %columns : !columns

  %backward = memref.alloca() : !backward
  memref.store %two, %backward[%c3] : !backward
  %first = memref.reinterpret_cast %backward to offset: [0], sizes: [], strides: []
      : !backward to memref<index>
  %last = memref.load %first[] : memref<index>
  call @expect(%last, %two) : (index, index) -> ()
  return
}

// Each pass of the loop must get storage of its own.
func.func private @kept_allocas(%two: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %all = memref.alloca() : memref<2xmemref<index>>
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  %cell = memref.alloca() : memref<index>
  memref.store %i, %cell[] : memref<index>
  memref.store %cell, %all[%i] : memref<2xmemref<index>>
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi slt, %next, %two : index
  cf.cond_br %more, ^loop(%next : index), ^done
^done:
  %earlier = memref.load %all[%c0] : memref<2xmemref<index>>
  %value = memref.load %earlier[] : memref<index>
  call @expect(%value, %c0) : (index, index) -> ()
  return
}

memref.global "private" constant @table : memref<2x3xindex> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" @target : memref<3x2xindex> = uninitialized
memref.global "private" @empty : memref<0xf32> = uninitialized

func.func private @copy_any(%from: memref<*xindex>, %to: memref<*xindex>, %which: index) -> index {
  memref.copy %from, %to : memref<*xindex> to memref<*xindex>
  %size = memref.dim %from, %which : memref<*xindex>
  return %size : index
}

func.func private @unranked(%two: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %table = memref.get_global @table : memref<2x3xindex>
  %turned = memref.transpose %table (i, j) -> (j, i)
      : memref<2x3xindex> to memref<3x2xindex, strided<[1, 3]>>
  %target = memref.get_global @target : memref<3x2xindex>
  %from = memref.cast %turned : memref<3x2xindex, strided<[1, 3]>> to memref<*xindex>
  %to = memref.cast %target : memref<3x2xindex> to memref<*xindex>
  %size = call @copy_any(%from, %to, %c1) : (memref<*xindex>, memref<*xindex>, index) -> index
  call @expect(%size, %two) : (index, index) -> ()
  %copied = memref.load %target[%two, %c0] : memref<3x2xindex>
  call @expect(%copied, %c3) : (index, index) -> ()

  %empty = memref.get_global @empty : memref<0xf32>
  %none = memref.alloc(%c0) : memref<?xf32>
  memref.copy %empty, %none : memref<0xf32> to memref<?xf32>
  memref.dealloc %none : memref<?xf32>
  return
}

// The stride of a dimension whose size turns out to be one says nothing about its group.
!any = memref<?x?xindex, strided<[?, ?], offset: ?>>
!line = memref<?xindex, strided<[?], offset: ?>>
func.func private @collapsed_column(%two: index) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %table = memref.get_global @table : memref<2x3xindex>
  %column = memref.subview %table[0, 1] [2, 1] [1, 1]
      : memref<2x3xindex> to memref<2x1xindex, strided<[3, 1], offset: 1>>
  %any = memref.cast %column : memref<2x1xindex, strided<[3, 1], offset: 1>> to !any
  %line = memref.collapse_shape %any [[0, 1]] : !any into !line
  %value = memref.load %line[%c1] : !line
  call @expect(%value, %c5) : (index, index) -> ()
  return
}

// The last step of this loop would overflow its counter's type.
func.func private @narrow_counter(%two: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %first = arith.constant 0 : i8
  %limit = arith.constant 127 : i8
  %step = arith.constant 100 : i8
  %count = scf.for %i = %first to %limit step %step iter_args(%n = %c0) -> index : i8 {
    %next = arith.addi %n, %c1 : index
    scf.yield %next : index
  }
  call @expect(%count, %two) : (index, index) -> ()
  return
}

memref.global "private" @wide : memref<2xi65> = dense<[1, -2]>
func.func private @wide_global() {
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i65
  %wide = memref.get_global @wide : memref<2xi65>
  %value = memref.load %wide[%c1] : memref<2xi65>
  %is_negative = arith.cmpi slt, %value, %zero : i65
  cf.assert %is_negative, "the sign was lost"
  return
}

func.func @main() {
  call @wide_global() : () -> ()
  %two = arith.constant 2 : index
  %five = arith.constant 5 : index
  call @layouts(%two, %five) : (index, index) -> ()
  call @kept_allocas(%two) : (index) -> ()
  call @unranked(%two) : (index) -> ()
  call @collapsed_column(%two) : (index) -> ()
  call @narrow_counter(%two) : (index) -> ()
  return
}
