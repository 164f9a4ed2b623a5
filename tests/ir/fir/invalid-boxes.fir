// What the operations on descriptors, shapes and whole arrays refuse.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>, %n: index) {
  // expected-error@+1 {{number of LEN params does not correspond}}
  %0 = fir.embox %record typeparams %n : (!fir.ref<!fir.type<t{i:i32}>>, index) -> !fir.box<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%one: !fir.ref<!fir.char<1>>, %n: index) {
  // expected-error@+1 {{CHARACTER already has static LEN}}
  %0 = fir.embox %one typeparams %n : (!fir.ref<!fir.char<1>>, index) -> !fir.box<!fir.char<1>>
  return
}

// -----

func.func @test(%xp: !fir.ref<f32>, %n: index) {
  // expected-error@+1 {{LEN parameters require CHARACTER or derived type}}
  %0 = fir.embox %xp typeparams %n : (!fir.ref<f32>, index) -> !fir.box<f32>
  return
}

// -----

func.func @test(%xp: !fir.ref<f32>, %shape1: !fir.shape<1>) {
  // expected-error@+1 {{shape must not be provided for a scalar}}
  %0 = fir.embox %xp(%shape1) : (!fir.ref<f32>, !fir.shape<1>) -> !fir.box<f32>
  return
}

// -----

func.func @test(%xp: !fir.ref<f32>, %slice1: !fir.slice<1>) {
  // expected-error@+1 {{slice must not be provided for a scalar}}
  %0 = fir.embox %xp [%slice1] : (!fir.ref<f32>, !fir.slice<1>) -> !fir.box<f32>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>, %object: !fir.class<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{source_box must be used with fir.class result type}}
  %0 = fir.embox %record source_box %object : (!fir.ref<!fir.type<t{i:i32}>>, !fir.class<!fir.type<t{i:i32}>>) -> !fir.box<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%type: !fir.tdesc<!fir.type<t{i:i32}>>, %record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{tdesc must be used with fir.class result type}}
  %0 = fir.embox %record tdesc %type : (!fir.ref<!fir.type<t{i:i32}>>, !fir.tdesc<!fir.type<t{i:i32}>>) -> !fir.box<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>, %object: !fir.class<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{tdesc must be a !fir.tdesc}}
  %0 = fir.embox %record tdesc %object : (!fir.ref<!fir.type<t{i:i32}>>, !fir.class<!fir.type<t{i:i32}>>) -> !fir.class<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%type: !fir.tdesc<!fir.type<t{i:i32}>>, %record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{source_box must be a box or class}}
  %0 = fir.embox %record source_box %type : (!fir.ref<!fir.type<t{i:i32}>>, !fir.tdesc<!fir.type<t{i:i32}>>) -> !fir.class<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%anyrank: !fir.box<!fir.array<*:f32>>) {
  // expected-error@+1 {{box operand must not have unknown rank or type}}
  %0 = fir.rebox %anyrank : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{result type must not have unknown rank or type}}
  %0 = fir.rebox %box : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %slice2: !fir.slice<2>) {
  // expected-error@+1 {{slice operand rank must match box operand rank}}
  %0 = fir.rebox %box [%slice2] : (!fir.box<!fir.array<?xf32>>, !fir.slice<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %shape1: !fir.shape<1>, %slice1: !fir.slice<1>) {
  // expected-error@+1 {{shape operand must absent or be a fir.shift when there is a slice}}
  %0 = fir.rebox %box(%shape1) [%slice1] : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %shift2: !fir.shift<2>, %slice1: !fir.slice<1>) {
  // expected-error@+1 {{ranks must match when there is a slice}}
  %0 = fir.rebox %box(%shift2) [%slice1] : (!fir.box<!fir.array<?xf32>>, !fir.shift<2>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%n: index, %box: !fir.box<!fir.array<?xf32>>) {
  %0 = fir.slice %n, %n, %n : (index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{rank after applying slice operand must match}}
  %1 = fir.rebox %box [%0] : (!fir.box<!fir.array<?xf32>>, !fir.slice<1>) -> !fir.box<f32>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %shift2: !fir.shift<2>) {
  // expected-error@+1 {{ranks must match when the shape is a fir.shift}}
  %0 = fir.rebox %box(%shift2) : (!fir.box<!fir.array<?xf32>>, !fir.shift<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %shape2: !fir.shape<2>) {
  // expected-error@+1 {{result type and shape operand ranks must match}}
  %0 = fir.rebox %box(%shape2) : (!fir.box<!fir.array<?xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%scalarbox: !fir.box<f32>) {
  // expected-error@+1 {{element types must match for intrinsic types}}
  %0 = fir.rebox %scalarbox : (!fir.box<f32>) -> !fir.box<i32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>) {
  // expected-error@+1 {{input must be a box or box address}}
  %0 = fir.rebox_assumed_rank %vector lbs preserve : (!fir.ref<!fir.array<?xf32>>) -> !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @test(%anyrank: !fir.box<!fir.array<*:f32>>) {
  // expected-error@+1 {{input and output element types are incompatible}}
  %0 = fir.rebox_assumed_rank %anyrank lbs zeroes : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:i8>>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>, %n: index) {
  // expected-error@+1 {{must be a reference to a character}}
  %0 = fir.emboxchar %intp, %n : (!fir.ref<i32>, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @test(%code: () -> (), %intp: !fir.ref<i32>) {
  // expected-error@+1 {{host must be a reference to a tuple}}
  %0 = fir.emboxproc %code, %intp : (() -> (), !fir.ref<i32>) -> !fir.boxproc<() -> ()>
  return
}

// -----

func.func @test(%proc: !fir.boxproc<() -> ()>) {
  // expected-error@+1 {{second output argument has bad type}}
  %0:2 = fir.unboxproc %proc : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<i32>)
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>) {
  // expected-error@+1 {{box_ref operand must have !fir.ref<!fir.box<T>> or}}
  %0 = fir.box_offset %intp base_addr : (!fir.ref<i32>) -> !fir.llvm_ptr<!fir.ref<i32>>
  return
}

// -----

func.func @test(%at: !fir.ref<!fir.boxchar<1>>) {
  // expected-error@+1 {{cannot address derived_type field of a fir.boxchar}}
  %0 = fir.box_offset %at derived_type : (!fir.ref<!fir.boxchar<1>>) -> !fir.llvm_ptr<!fir.ref<i32>>
  return
}

// -----

func.func @test(%at: !fir.ref<!fir.box<f32>>) {
  // expected-error@+1 {{can only address derived_type field of derived type}}
  %0 = fir.box_offset %at derived_type : (!fir.ref<!fir.box<f32>>) -> !fir.llvm_ptr<!fir.ref<i32>>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>) {
  // expected-error@+1 {{operand #0 must be box or class}}
  %0 = fir.box_elesize %intp : (!fir.ref<i32>) -> index
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{shape type rank mismatch}}
  %0 = fir.shape %n : (index) -> !fir.shape<2>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{shift type rank mismatch}}
  %0 = fir.shift %n : (index) -> !fir.shift<2>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{incorrect number of args}}
  %0 = fir.shape_shift %n : (index) -> !fir.shapeshift<1>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{requires a multiple of 2 args}}
  %0 = fir.shape_shift %n, %n, %n : (index, index, index) -> !fir.shapeshift<1>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{shape type rank mismatch}}
  %0 = fir.shape_shift %n, %n : (index, index) -> !fir.shapeshift<2>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{incorrect number of args for triple}}
  %0 = fir.slice %n : (index) -> !fir.slice<1>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{requires a multiple of 3 args}}
  %0 = fir.slice %n, %n, %n, %n : (index, index, index, index) -> !fir.slice<1>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{substr must be an offset and a length}}
  %0 = fir.slice %n, %n, %n substr %n : (index, index, index, index) -> !fir.slice<1>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{slice type rank mismatch}}
  %0 = fir.slice %n, %n, %n : (index, index, index) -> !fir.slice<2>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{expected 'max_size', 'max_element_size' or 'min_stride'}}
  %0 = fir.pack_array %box heap whole constraints {size = 1} : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{64-bit unsigned integer attribute}}
  %0 = fir.pack_array %box heap whole constraints {max_size = 1 : i8} : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %n: index) {
  // expected-error@+1 {{invalid type parameters}}
  %0 = fir.pack_array %box heap whole typeparams %n : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{'innermost' is invalid for 1D arrays}}
  %0 = fir.pack_array %box heap innermost : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>) {
  %0 = fir.pack_array %box heap whole : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  // expected-error@+1 {{uses different memory for the temporary}}
  fir.unpack_array %0 to %box stack : !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %n: index) {
  // expected-error@+1 {{invalid type parameters}}
  %0 = fir.array_load %vector typeparams %n : (!fir.ref<!fir.array<?xf32>>, index) -> !fir.array<?xf32>
  return
}

// -----

func.func @test(%square: !fir.array<2x2xf32>, %n: index) {
  // expected-error@+1 {{number of indices != dimension of array}}
  %0 = fir.array_access %square, %n : (!fir.array<2x2xf32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %n: index) {
  // expected-error@+1 {{return type does not match array}}
  %0 = fir.array_access %array, %n : (!fir.array<?xf32>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %n: index) {
  // expected-error@+1 {{return type and/or indices do not type check}}
  %0 = fir.array_access %array, %n, %n : (!fir.array<?xf32>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %n: index) {
  // expected-error@+1 {{invalid type parameters}}
  %0 = fir.array_access %array, %n typeparams %n : (!fir.array<?xf32>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %n: index) {
  // expected-error@+1 {{argument #0 must be result of fir.array_load}}
  %0 = fir.array_fetch %array, %n : (!fir.array<?xf32>, index) -> f32
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %xp: !fir.ref<f32>, %n: index) {
  // expected-error@+1 {{does not support reference type for merge}}
  %0 = fir.array_update %array, %xp, %n : (!fir.array<?xf32>, !fir.ref<f32>, index) -> !fir.array<?xf32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %int: i32, %n: index) {
  // expected-error@+1 {{merged value does not have element type}}
  %0 = fir.array_update %array, %int, %n : (!fir.array<?xf32>, i32, index) -> !fir.array<?xf32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %x: f32, %n: index) {
  // expected-error@+1 {{merged value and/or indices do not type check}}
  %0 = fir.array_update %array, %x, %n, %n : (!fir.array<?xf32>, f32, index, index) -> !fir.array<?xf32>
  return
}

// -----

func.func @test(%square: !fir.array<2x2xf32>, %n: index) {
  // expected-error@+1 {{number of indices must match array dimension}}
  %0:2 = fir.array_modify %square, %n : (!fir.array<2x2xf32>, index) -> (!fir.ref<f32>, !fir.array<?xf32>)
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %vector: !fir.ref<!fir.array<?xf32>>) {
  // expected-error@+1 {{operand #0 must be result of a fir.array_load op}}
  fir.array_merge_store %array, %array to %vector : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %matrix: !fir.ref<!fir.array<?x?xf32>>) {
  %0 = fir.array_load %vector : (!fir.ref<!fir.array<?xf32>>) -> !fir.array<?xf32>
  // expected-error@+1 {{type of origin does not match memref element type}}
  fir.array_merge_store %0, %0 to %matrix : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<!fir.array<?x?xf32>>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %four: !fir.array<4xf32>) {
  %0 = fir.array_load %vector : (!fir.ref<!fir.array<?xf32>>) -> !fir.array<?xf32>
  // expected-error@+1 {{type of sequence does not match memref element type}}
  fir.array_merge_store %0, %four to %vector : !fir.array<?xf32>, !fir.array<4xf32>, !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %n: index) {
  %0 = fir.array_load %vector : (!fir.ref<!fir.array<?xf32>>) -> !fir.array<?xf32>
  // expected-error@+1 {{invalid type parameters}}
  fir.array_merge_store %0, %0 to %vector typeparams %n : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>, index
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %n: index, %int: i32, %xp: !fir.ref<f32>) {
  %0 = fir.array_load %vector : (!fir.ref<!fir.array<?xf32>>) -> !fir.array<?xf32>
  %1 = fir.slice %n, %n, %n path %int : (index, index, index, i32) -> !fir.slice<1>
  // expected-error@+1 {{referenced type is not an array}}
  fir.array_merge_store %0, %0 to %xp[%1] : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<f32>, !fir.slice<1>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %n: index, %int: i32) {
  %0 = fir.array_load %vector : (!fir.ref<!fir.array<?xf32>>) -> !fir.array<?xf32>
  %1 = fir.slice %n, %n, %n path %int : (index, index, index, i32) -> !fir.slice<1>
  // expected-error@+1 {{type of origin does not match sliced memref type}}
  fir.array_merge_store %0, %0 to %vector[%1] : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>, !fir.slice<1>
  return
}

// -----

func.func @test(%ints: !fir.array<?xi32>, %to: !fir.ref<!fir.array<?xcomplex<f32>>>, %vector: !fir.ref<!fir.array<?xf32>>, %n: index, %int: i32) {
  %0 = fir.array_load %vector : (!fir.ref<!fir.array<?xf32>>) -> !fir.array<?xf32>
  %1 = fir.slice %n, %n, %n path %int : (index, index, index, i32) -> !fir.slice<1>
  // expected-error@+1 {{type of sequence does not match sliced memref type}}
  fir.array_merge_store %0, %ints to %to[%1] : !fir.array<?xf32>, !fir.array<?xi32>, !fir.ref<!fir.array<?xcomplex<f32>>>, !fir.slice<1>
  return
}
