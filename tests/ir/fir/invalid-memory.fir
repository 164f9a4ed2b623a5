// What the operations on storage refuse.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @test() {
  // expected-error@+1 {{invalid allocate type}}
  %0 = fir.alloca !fir.ref<i32>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{invalid type for allocation}}
  %0 = fir.alloca !fir.array<?x?xf32>, %n
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{LEN params do not correspond to type}}
  %0 = fir.allocmem !fir.char<1,?>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{cannot allocate !fir.box of unknown rank or type}}
  %0 = fir.allocmem !fir.class<!fir.array<*:none>>
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{not a memory reference type}}
  %0 = fir.load %int : i32
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>) {
  // expected-error@+1 {{result type must match memory reference type}}
  %0 = "fir.load"(%intp) : (!fir.ref<i32>) -> f32
  return
}

// -----

func.func @test(%x: f32, %intp: !fir.ref<i32>) {
  // expected-error@+1 {{store value type must match memory reference type}}
  "fir.store"(%x, %intp) : (f32, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>) {
  // expected-error@+1 {{whose maximum value is 3}}
  fir.prefetch %intp {read, data, localityHint = 4 : i32} : !fir.ref<i32>
  return
}

// -----

func.func @test(%to: !fir.ref<!fir.char<1,4>>, %record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{source and destination must have the same value type}}
  fir.copy %record to %to : !fir.ref<!fir.type<t{i:i32}>>, !fir.ref<!fir.char<1,4>>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>) {
  // expected-error@+1 {{must be a reference type to a constant size}}
  fir.copy %vector to %vector : !fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%x: f32, %xp: !fir.ref<f32>) {
  // expected-error@+1 {{operand #0 must be fir.box, fir.array or fir.type}}
  fir.save_result %x to %xp : f32, !fir.ref<f32>
  return
}

// -----

func.func @test(%value: !fir.type<t{i:i32}>, %xp: !fir.ref<f32>) {
  // expected-error@+1 {{value type must match memory reference type}}
  fir.save_result %value to %xp : !fir.type<t{i:i32}>, !fir.ref<f32>
  return
}

// -----

func.func @test(%any: !fir.box<none>, %to: !fir.ref<!fir.box<none>>) {
  // expected-error@+1 {{cannot save !fir.box of unknown rank or type}}
  fir.save_result %any to %to : !fir.box<none>, !fir.ref<!fir.box<none>>
  return
}

// -----

func.func @test(%to: !fir.ref<!fir.box<f32>>, %scalarbox: !fir.box<f32>, %n: index) {
  // expected-error@+1 {{must not have shape or length operands if the value is a fir.box}}
  fir.save_result %scalarbox to %to typeparams %n : !fir.box<f32>, !fir.ref<!fir.box<f32>>, index
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %vector: !fir.ref<!fir.array<?xf32>>) {
  // expected-error@+1 {{shape operand must be provided and have the value rank}}
  fir.save_result %array to %vector : !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%value: !fir.type<t{i:i32}>, %record: !fir.ref<!fir.type<t{i:i32}>>, %shape1: !fir.shape<1>) {
  // expected-error@+1 {{shape operand should only be provided if the value is a fir.array}}
  fir.save_result %value to %record(%shape1) : !fir.type<t{i:i32}>, !fir.ref<!fir.type<t{i:i32}>>, !fir.shape<1>
  return
}

// -----

func.func @test(%value: !fir.type<t{i:i32}>, %record: !fir.ref<!fir.type<t{i:i32}>>, %n: index) {
  // expected-error@+1 {{length parameters number must match}}
  fir.save_result %value to %record typeparams %n : !fir.type<t{i:i32}>, !fir.ref<!fir.type<t{i:i32}>>, index
  return
}

// -----

func.func @test(%from: !fir.array<2x!fir.char<1,?>>, %to: !fir.ref<!fir.array<2x!fir.char<1,?>>>, %shape1: !fir.shape<1>, %n: index) {
  // expected-error@+1 {{no more than one length parameter}}
  fir.save_result %from to %to(%shape1) typeparams %n, %n : !fir.array<2x!fir.char<1,?>>, !fir.ref<!fir.array<2x!fir.char<1,?>>>, !fir.shape<1>, index, index
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %vector: !fir.ref<!fir.array<?xf32>>, %shape1: !fir.shape<1>, %n: index) {
  // expected-error@+1 {{length parameters must not be provided for this value type}}
  fir.save_result %array to %vector(%shape1) typeparams %n : !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>, !fir.shape<1>, index
  return
}

// -----

func.func @test(%chars: !fir.ref<!fir.char<1,?>>, %n: index, %intp: !fir.ref<i32>) {
  // expected-error@+1 {{not a reference to a character}}
  fir.char_convert %chars for %n to %intp : !fir.ref<!fir.char<1,?>>, index, !fir.ref<i32>
  return
}

// -----

func.func @test(%chars: !fir.ref<!fir.char<1,?>>, %n: index) {
  // expected-error@+1 {{buffers must have different KIND values}}
  fir.char_convert %chars for %n to %chars : !fir.ref<!fir.char<1,?>>, index, !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @test(%chars: !fir.ref<!fir.char<1,?>>, %n: index) {
  // expected-error@+1 {{must have at most one length parameter}}
  %0 = fir.declare %chars typeparams %n, %n {uniq_name = "a"} : (!fir.ref<!fir.char<1,?>>, index, index) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @test(%chars: !fir.ref<!fir.char<1,?>>) {
  // expected-error@+1 {{must be provided exactly one type parameter}}
  %0 = fir.declare %chars {uniq_name = "a"} : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>, %n: index) {
  // expected-error@+1 {{has too many length parameters}}
  %0 = fir.declare %record typeparams %n {uniq_name = "a"} : (!fir.ref<!fir.type<t{i:i32}>>, index) -> !fir.ref<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%sized: !fir.ref<!fir.type<sized(n:i32)>>) {
  // expected-error@+1 {{must be provided all the derived type length parameters}}
  %0 = fir.declare %sized {uniq_name = "a"} : (!fir.ref<!fir.type<sized(n:i32)>>) -> !fir.ref<!fir.type<sized(n:i32)>>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>, %n: index) {
  // expected-error@+1 {{entity must not have length parameters}}
  %0 = fir.declare %intp typeparams %n {uniq_name = "a"} : (!fir.ref<i32>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %shift1: !fir.shift<1>) {
  // expected-error@+1 {{must have a shape operand that is a shape or shapeshift}}
  %0 = fir.declare %vector(%shift1) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shift<1>) -> !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%at: !fir.ref<!fir.box<!fir.array<?xf32>>>, %shift1: !fir.shift<1>) {
  // expected-error@+1 {{for box address must not have a shape operand}}
  %0 = fir.declare %at(%shift1) {uniq_name = "a"} : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.shift<1>) -> !fir.ref<!fir.box<!fir.array<?xf32>>>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %shape2: !fir.shape<2>) {
  // expected-error@+1 {{has conflicting shape and base operand ranks}}
  %0 = fir.declare %vector(%shape2) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>) {
  // expected-error@+1 {{storage offset specified without the storage reference}}
  %0 = "fir.declare"(%intp) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0>, storage_offset = 4 : ui64, uniq_name = "a"}> : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>, %matrix: !fir.ref<!fir.array<?x?xf32>>) {
  // expected-error@+1 {{storage must be a vector}}
  %0 = fir.declare %intp storage(%matrix[0]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<?x?xf32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>, %vector: !fir.ref<!fir.array<?xf32>>) {
  // expected-error@+1 {{storage must have known extent}}
  %0 = fir.declare %intp storage(%vector[0]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<?xf32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%block: !fir.ref<!fir.array<4xf32>>, %intp: !fir.ref<i32>) {
  // expected-error@+1 {{storage must be an array of i8 elements}}
  %0 = fir.declare %intp storage(%block[0]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<4xf32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%block: !fir.ref<!fir.array<4xi8>>, %intp: !fir.ref<i32>) {
  // expected-error@+1 {{storage offset exceeds the storage size}}
  %0 = fir.declare %intp storage(%block[5]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<4xi8>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%xp: !fir.ref<f32>, %n: index) {
  // expected-error@+1 {{must be a reference to an array}}
  %0 = fir.array_coor %xp %n : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %shift1: !fir.shift<1>, %n: index) {
  // expected-error@+1 {{shift can only be provided with fir.box memref}}
  %0 = fir.array_coor %vector(%shift1) %n : (!fir.ref<!fir.array<?xf32>>, !fir.shift<1>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %shape2: !fir.shape<2>, %n: index) {
  // expected-error@+1 {{rank of dimension mismatched}}
  %0 = fir.array_coor %vector(%shape2) %n : (!fir.ref<!fir.array<?xf32>>, !fir.shape<2>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %shape1: !fir.shape<1>, %slice2: !fir.slice<2>, %n: index) {
  // expected-error@+1 {{rank of dimension in slice mismatched}}
  %0 = fir.array_coor %vector(%shape1) [%slice2] %n : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<2>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%n: index, %vector: !fir.ref<!fir.array<?xf32>>) {
  %0 = fir.slice %n, %n, %n substr %n, %n : (index, index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{array_coor cannot take a slice with substring}}
  %1 = fir.array_coor %vector [%0] %n : (!fir.ref<!fir.array<?xf32>>, !fir.slice<1>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%matrix: !fir.ref<!fir.array<?x?xf32>>, %shape2: !fir.shape<2>, %n: index) {
  // expected-error@+1 {{number of indices do not match dim rank}}
  %0 = fir.array_coor %matrix(%shape2) %n : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%box: !fir.box<!fir.array<?xf32>>, %n: index) {
  // expected-error@+1 {{invalid type parameters}}
  %0 = fir.array_coor %box %n typeparams %n : (!fir.box<!fir.array<?xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>) {
  // expected-error@+1 {{base must be a derived type when field name appears}}
  %0 = fir.coordinate_of %vector, i : (!fir.ref<!fir.array<?xf32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{field 'j' does not belong to}}
  %0 = fir.coordinate_of %record, j : (!fir.ref<!fir.type<t{i:i32}>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{field index 1 names no component}}
  %0 = "fir.coordinate_of"(%record) <{baseType = !fir.ref<!fir.type<t{i:i32}>>, field_indices = array<i32: 1>}> : (!fir.ref<!fir.type<t{i:i32}>>) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>, %n: index) {
  // expected-error@+1 {{field_indices does not match the operands}}
  %0 = "fir.coordinate_of"(%record, %n) <{baseType = !fir.ref<!fir.type<t{i:i32}>>, field_indices = array<i32: 0>}> : (!fir.ref<!fir.type<t{i:i32}>>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%any: !fir.ref<!fir.array<*:f32>>, %n: index) {
  // expected-error@+1 {{cannot find coordinate in unknown shape}}
  %0 = fir.coordinate_of %any, %n : (!fir.ref<!fir.array<*:f32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%matrix: !fir.ref<!fir.array<?x?xf32>>, %n: index) {
  // expected-error@+1 {{cannot find coordinate with unknown extents}}
  %0 = fir.coordinate_of %matrix, %n, %n : (!fir.ref<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%xp: !fir.ref<f32>, %n: index) {
  // expected-error@+1 {{cannot apply to this element type}}
  %0 = fir.coordinate_of %xp, %n : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%anyrank: !fir.box<!fir.array<*:f32>>, %n: index) {
  // expected-error@+1 {{cannot apply to array of unknown rank}}
  %0 = fir.coordinate_of %anyrank, %n : (!fir.box<!fir.array<*:f32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %n: index) {
  // expected-error@+1 {{invalid parameters (too many)}}
  %0 = fir.coordinate_of %vector, %n, %n : (!fir.ref<!fir.array<?xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @test(%chars: !fir.ref<!fir.char<1,?>>, %n: index) {
  // expected-error@+1 {{cannot apply to character singleton}}
  %0 = fir.coordinate_of %chars, %n, %n : (!fir.ref<!fir.char<1,?>>, index, index) -> !fir.ref<!fir.char<1>>
  return
}

// -----

func.func @test(%chars: !fir.ref<!fir.char<1,?>>, %n: index) {
  // expected-error@+1 {{character type mismatch}}
  %0 = fir.coordinate_of %chars, %n : (!fir.ref<!fir.char<1,?>>, index) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @test(%sized: !fir.ref<!fir.type<sized(n:i32)>>, %n: index) {
  %0 = fir.len_param_index n, !fir.type<sized(n:i32)>
  // expected-error@+1 {{len_param_index must be last argument}}
  %1 = fir.coordinate_of %sized, %0, %n : (!fir.ref<!fir.type<sized(n:i32)>>, !fir.len, index) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>, %n: index) {
  %0 = fir.len_param_index n, !fir.type<sized(n:i32)>
  // expected-error@+1 {{too many operands for len_param_index case}}
  %1 = fir.coordinate_of %vector, %n, %0 : (!fir.ref<!fir.array<?xf32>>, index, !fir.len) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>) {
  %0 = fir.len_param_index n, !fir.type<sized(n:i32)>
  // expected-error@+1 {{len_param_index type not compatible with reference type}}
  %1 = fir.coordinate_of %record, %0 : (!fir.ref<!fir.type<t{i:i32}>>, !fir.len) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%vector: !fir.ref<!fir.array<?xf32>>) {
  %0 = fir.field_index i, !fir.type<t{i:i32}>
  // expected-error@+1 {{field_index not applied to !fir.type}}
  %1 = fir.coordinate_of %vector, %0 : (!fir.ref<!fir.array<?xf32>>, !fir.field) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%sized: !fir.ref<!fir.type<sized(n:i32)>>) {
  %0 = fir.field_index i, !fir.type<t{i:i32}>
  // expected-error@+1 {{field_index type not compatible with reference type}}
  %1 = fir.coordinate_of %sized, %0 : (!fir.ref<!fir.type<sized(n:i32)>>, !fir.field) -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{result must be an address of the allocated type}}
  %0 = "fir.alloca"() <{in_type = i8, operandSegmentSizes = array<i32: 0, 0>}> : () -> !fir.ref<i32>
  return
}

// -----

// expected-error @+1 {{field_id "a b" cannot be the name of a member}}
%0 = "fir.field_index"() <{field_id = "a b", on_type = !fir.type<t{a:i32}>}> : () -> !fir.field

// -----

// expected-error @+1 {{on_type must be a derived type}}
%0 = "fir.len_param_index"() <{field_id = "n", on_type = i32}> : () -> !fir.len

// -----

// expected-error @+1 {{must have a result of type '!fir.field'}}
%0 = "fir.field_index"() <{field_id = ".F18.0", on_type = !fir.type<t{a:i32}>}> : () -> !fir.len

// -----

// expected-error @+1 {{cannot build a heap pointer to type: '!fir.box<f32>'}}
%0 = fir.allocmem !fir.box<f32>

// -----

// expected-error @+1 {{cannot build a reference to type: '!fir.shape<1>'}}
%0 = fir.alloca !fir.shape<1>

// -----

%n = arith.constant 2 : i8
// expected-error @+1 {{must have extents of type 'index'}}
%0 = "fir.alloca"(%n) <{in_type = !fir.array<?xf32>, operandSegmentSizes = array<i32: 0, 1>}> : (i8) -> !fir.ref<!fir.array<?xf32>>
