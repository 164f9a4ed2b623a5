// The operations on descriptors, shapes and whole arrays.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
#map = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @make(%arg0: !fir.ref<!fir.array<?xf32>>, %arg1: index, %arg2: !fir.ref<!fir.char<1,?>>, %arg3: !fir.ref<!fir.type<base{i:i32}>>, %arg4: !fir.class<!fir.type<base{i:i32}>>, %arg5: !fir.box<!fir.array<*:f32>>) {
    %0 = fir.shape_shift %arg1, %arg1 : (index, index) -> !fir.shapeshift<1>
    %1 = fir.slice %arg1, %arg1, %arg1 : (index, index, index) -> !fir.slice<1>
    %2 = fir.shift %arg1 : (index) -> !fir.shift<1>
    %3 = fir.embox %arg0(%0) [%1] {allocator_idx = 2 : i32} : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
    %4 = fir.embox %arg2 typeparams %arg1 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.box<!fir.char<1,?>>
    %5 = fir.embox %arg3 source_box %arg4 : (!fir.ref<!fir.type<base{i:i32}>>, !fir.class<!fir.type<base{i:i32}>>) -> !fir.class<!fir.type<base{i:i32}>>
    %6 = fir.rebox %3(%2) [%1] : (!fir.box<!fir.array<?xf32>>, !fir.shift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
    %7 = fir.rebox_assumed_rank %arg5 lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
    %8 = fir.field_index i, !fir.type<base{i:i32}>
    %9 = fir.slice %arg1, %arg1, %arg1 path %8 substr %arg1, %arg1 : (index, index, index, !fir.field, index, index) -> !fir.slice<1>
    %10 = fir.embox %arg0(%0) map #map : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<?xf32>>
    return
  }
  func.func @ask(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: index, %arg2: !fir.class<!fir.type<base{i:i32}>>, %arg3: !fir.ref<!fir.box<!fir.type<base{i:i32}>>>) {
    %0 = fir.box_addr %arg0 : (!fir.box<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
    %1:3 = fir.box_dims %arg0, %arg1 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %2 = fir.box_elesize %arg0 : (!fir.box<!fir.array<?xf32>>) -> i64
    %3 = fir.box_typecode %arg0 : (!fir.box<!fir.array<?xf32>>) -> i32
    %4 = fir.box_isalloc %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %5 = fir.box_isarray %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %6 = fir.box_isptr %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %7 = fir.box_rank %arg3 : (!fir.ref<!fir.box<!fir.type<base{i:i32}>>>) -> i8
    %8 = fir.box_tdesc %arg2 : (!fir.class<!fir.type<base{i:i32}>>) -> !fir.tdesc<!fir.type<base{i:i32}>>
    %9 = fir.box_total_elements %arg0 : (!fir.box<!fir.array<?xf32>>) -> index
    %10 = fir.is_assumed_size %arg0 : (!fir.box<!fir.array<?xf32>>) -> i1
    %11 = fir.assumed_size_extent : index
    %12 = fir.is_assumed_size_extent %11 : (index) -> i1
    %13 = fir.is_contiguous_box %arg0 innermost : (!fir.box<!fir.array<?xf32>>) -> i1
    %14 = fir.is_contiguous_box %arg0 whole : (!fir.box<!fir.array<?xf32>>) -> i1
    %15 = fir.box_offset %arg3 derived_type : (!fir.ref<!fir.box<!fir.type<base{i:i32}>>>) -> !fir.llvm_ptr<!fir.tdesc<!fir.type<base{i:i32}>>>
    return
  }
  func.func @pairs(%arg0: !fir.ref<!fir.char<1,?>>, %arg1: index, %arg2: () -> (), %arg3: !fir.ref<tuple<i32>>) {
    %0 = fir.emboxchar %arg0, %arg1 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
    %1:2 = fir.unboxchar %0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %2 = fir.boxchar_len %0 : (!fir.boxchar<1>) -> i32
    %3 = fir.emboxproc %arg2, %arg3 : (() -> (), !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
    %4, %refTuple = fir.unboxproc %3 : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
    %5 = fir.boxproc_host %3 : (!fir.boxproc<() -> ()>) -> !fir.ref<tuple<i32>>
    return
  }
  func.func @packing(%arg0: !fir.box<!fir.array<?x?x!fir.char<1,?>>>, %arg1: index) {
    %0 = fir.pack_array %arg0 heap whole : (!fir.box<!fir.array<?x?x!fir.char<1,?>>>) -> !fir.box<!fir.array<?x?x!fir.char<1,?>>>
    %1 = fir.pack_array %arg0 stack innermost no_copy constraints  {max_size = 100 : ui64, max_element_size = 8 : ui64, min_stride = 16 : ui64} heuristics <loop_only> typeparams %arg1 : (!fir.box<!fir.array<?x?x!fir.char<1,?>>>, index) -> !fir.box<!fir.array<?x?x!fir.char<1,?>>>
    fir.unpack_array %0 to %arg0 heap : !fir.box<!fir.array<?x?x!fir.char<1,?>>>
    fir.unpack_array %1 to %arg0 stack no_copy : !fir.box<!fir.array<?x?x!fir.char<1,?>>>
    return
  }
  func.func @array_values(%arg0: !fir.ref<!fir.array<?xf32>>, %arg1: index) {
    %0 = fir.shape %arg1 : (index) -> !fir.shape<1>
    %1 = fir.array_load %arg0(%0) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.array<?xf32>
    %2 = fir.array_fetch %1, %arg1 : (!fir.array<?xf32>, index) -> f32
    %3 = fir.array_update %1, %2, %arg1 : (!fir.array<?xf32>, f32, index) -> !fir.array<?xf32>
    %4:2 = fir.array_modify %3, %arg1 : (!fir.array<?xf32>, index) -> (!fir.ref<f32>, !fir.array<?xf32>)
    %5 = fir.array_access %1, %arg1 : (!fir.array<?xf32>, index) -> !fir.ref<f32>
    %6 = fir.array_amend %4#1, %5 : (!fir.array<?xf32>, !fir.ref<f32>) -> !fir.array<?xf32>
    fir.array_merge_store %1, %6 to %arg0 : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>
    return
  }
}
