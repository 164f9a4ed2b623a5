// Descriptors in ways that flang 22 does not write, translated and run. The inquiries are in
// functions of their own, so that they read a descriptor in memory.
// RUN: abies %{flags} %s -o program && ./program

!vector = !fir.array<?xi32>
#odd = affine_map<(i) -> (2 * i + 1)>
#rows = affine_map<(i, j) -> (3 * i + j)>

func.func private @expect(%actual: index, %expected: index) {
  %same = arith.cmpi eq, %actual, %expected : index
  cf.assert %same, "wrong value"
  return
}

func.func private @expect_element(%address: !fir.ref<i32>, %expected: index) {
  %element = fir.load %address : !fir.ref<i32>
  %actual = arith.index_cast %element : i32 to index
  call @expect(%actual, %expected) : (index, index) -> ()
  return
}

fir.global internal @numbers(dense<[0, 1, 2, 3, 4, 5]> : tensor<6xi32>) : !fir.array<6xi32>

func.func private @inquire(%box: !fir.box<!fir.ptr<!vector>>, %dimension: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %integer4 = arith.constant 9 : index
  %true = arith.constant true

  %base = fir.box_addr %box : (!fir.box<!fir.ptr<!vector>>) -> !fir.ptr<!vector>
  %fifth = fir.coordinate_of %base, %c4 : (!fir.ptr<!vector>, index) -> !fir.ref<i32>
  call @expect_element(%fifth, %c4) : (!fir.ref<i32>, index) -> ()
  %dims:3 = fir.box_dims %box, %dimension : (!fir.box<!fir.ptr<!vector>>, index) -> (index, index, index)
  call @expect(%dims#0, %c5) : (index, index) -> ()
  call @expect(%dims#1, %c6) : (index, index) -> ()
  call @expect(%dims#2, %c4) : (index, index) -> ()
  %size = fir.box_elesize %box : (!fir.box<!fir.ptr<!vector>>) -> index
  call @expect(%size, %c4) : (index, index) -> ()
  %rank = fir.box_rank %box : (!fir.box<!fir.ptr<!vector>>) -> index
  call @expect(%rank, %c1) : (index, index) -> ()
  %code = fir.box_typecode %box : (!fir.box<!fir.ptr<!vector>>) -> index
  call @expect(%code, %integer4) : (index, index) -> ()
  %total = fir.box_total_elements %box : (!fir.box<!fir.ptr<!vector>>) -> index
  call @expect(%total, %c6) : (index, index) -> ()

  %is_pointer = fir.box_isptr %box : (!fir.box<!fir.ptr<!vector>>) -> i1
  cf.assert %is_pointer, "not a pointer"
  %is_array = fir.box_isarray %box : (!fir.box<!fir.ptr<!vector>>) -> i1
  cf.assert %is_array, "not an array"
  %is_present = fir.is_present %box : (!fir.box<!fir.ptr<!vector>>) -> i1
  cf.assert %is_present, "absent"
  %is_contiguous = fir.is_contiguous_box %box whole : (!fir.box<!fir.ptr<!vector>>) -> i1
  cf.assert %is_contiguous, "not contiguous"
  %is_allocatable = fir.box_isalloc %box : (!fir.box<!fir.ptr<!vector>>) -> i1
  %is_assumed_size = fir.is_assumed_size %box : (!fir.box<!fir.ptr<!vector>>) -> i1
  %either = arith.ori %is_allocatable, %is_assumed_size : i1
  %neither = arith.xori %either, %true : i1
  cf.assert %neither, "allocatable or of assumed size"

  %parts:6 = fir.unbox %box : (!fir.box<!fir.ptr<!vector>>)
      -> (!fir.ref<!vector>, index, index, !fir.tdesc<i32>, index, !fir.array<3x1xindex>)
  %second = fir.coordinate_of %parts#0, %c1 : (!fir.ref<!vector>, index) -> !fir.ref<i32>
  call @expect_element(%second, %c1) : (!fir.ref<i32>, index) -> ()
  call @expect(%parts#1, %c4) : (index, index) -> ()
  call @expect(%parts#2, %c1) : (index, index) -> ()
  call @expect(%parts#4, %c1) : (index, index) -> ()
  %lower = fir.extract_value %parts#5, [0 : index, 0 : index] : (!fir.array<3x1xindex>) -> index
  %extent = fir.extract_value %parts#5, [1 : index, 0 : index] : (!fir.array<3x1xindex>) -> index
  %stride = fir.extract_value %parts#5, [2 : index, 0 : index] : (!fir.array<3x1xindex>) -> index
  call @expect(%lower, %c5) : (index, index) -> ()
  call @expect(%extent, %c6) : (index, index) -> ()
  call @expect(%stride, %c4) : (index, index) -> ()
  return
}

func.func private @scalar_allocatable(%box: !fir.box<!fir.heap<i32>>) {
  %is_allocatable = fir.box_isalloc %box : (!fir.box<!fir.heap<i32>>) -> i1
  %is_array = fir.box_isarray %box : (!fir.box<!fir.heap<i32>>) -> i1
  %is_pointer = fir.box_isptr %box : (!fir.box<!fir.heap<i32>>) -> i1
  %either = arith.ori %is_array, %is_pointer : i1
  %only = arith.cmpi ugt, %is_allocatable, %either : i1
  cf.assert %only, "not just a scalar allocatable"
  return
}

func.func private @every_other(%box: !fir.box<!vector, #odd>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %c8 = arith.constant 8 : index
  %dims:3 = fir.box_dims %box, %c0 : (!fir.box<!vector, #odd>, index) -> (index, index, index)
  call @expect(%dims#2, %c8) : (index, index) -> ()
  %last = fir.coordinate_of %box, %c2 : (!fir.box<!vector, #odd>, index) -> !fir.ref<i32>
  call @expect_element(%last, %c5) : (!fir.ref<i32>, index) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %numbers = fir.address_of(@numbers) : !fir.ref<!fir.array<6xi32>>
  %vector = fir.convert %numbers : (!fir.ref<!fir.array<6xi32>>) -> !fir.ref<!vector>
  %bounds = fir.shape_shift %c5, %c6 : (index, index) -> !fir.shapeshift<1>
  %pointer = fir.embox %vector(%bounds) : (!fir.ref<!vector>, !fir.shapeshift<1>) -> !fir.box<!fir.ptr<!vector>>
  call @inquire(%pointer, %c0) : (!fir.box<!fir.ptr<!vector>>, index) -> ()

  %heap = fir.allocmem i32
  %allocatable = fir.embox %heap : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  call @scalar_allocatable(%allocatable) : (!fir.box<!fir.heap<i32>>) -> ()
  fir.freemem %heap : !fir.heap<i32>

  %three = fir.shape %c3 : (index) -> !fir.shape<1>
  %odd = fir.embox %vector(%three) : (!fir.ref<!vector>, !fir.shape<1>) -> !fir.box<!vector, #odd>
  call @every_other(%odd) : (!fir.box<!vector, #odd>) -> ()

  %matrix = fir.convert %numbers : (!fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<2x3xi32>>
  %shape = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
  %rows = fir.embox %matrix(%shape) : (!fir.ref<!fir.array<2x3xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3xi32>, #rows>
  %below = fir.coordinate_of %rows, %c1, %c0 : (!fir.box<!fir.array<2x3xi32>, #rows>, index, index) -> !fir.ref<i32>
  call @expect_element(%below, %c3) : (!fir.ref<i32>, index) -> ()
  return
}
