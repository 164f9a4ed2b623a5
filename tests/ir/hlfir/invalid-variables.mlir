// Declarations and designators that do not verify.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{second result type must match input memref type, unless it is a box with heap or pointer attribute}}
  %0:2 = hlfir.declare %ref {uniq_name = "v"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<i32>)
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{first result type is inconsistent with variable properties: expected '!fir.ref<f32>'}}
  %0:2 = hlfir.declare %ref {uniq_name = "v"} : (!fir.ref<f32>) -> (!fir.box<f32>, !fir.ref<f32>)
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{skip_rebox attribute must only be set when the input is a box}}
  %0:2 = hlfir.declare %ref skip_rebox {uniq_name = "v"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %shape2: !fir.shape<2>) {
  // expected-error @below {{has conflicting shape and base operand ranks}}
  %0:2 = hlfir.declare %vec(%shape2) {uniq_name = "v"} : (!fir.box<!fir.array<?xf32>>, !fir.shape<2>) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{component must be provided only when the memref is a derived type}}
  %0 = hlfir.designate %ref{"x"} : (!fir.ref<f32>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) {
  // expected-error @below {{component y is not a component of memref element type}}
  %0 = hlfir.designate %rec{"y"} : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%recs: !fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>) {
  // expected-error @below {{indices must be provided and must not contain triplets when both memref and component are arrays}}
  %0 = hlfir.designate %recs{"a"} : (!fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, %i: index) {
  // expected-error @below {{indices must not be provided if component appears and is not an array component}}
  %0 = hlfir.designate %rec{"x"} (%i) : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, %i: index) {
  // expected-error @below {{component_shape must be provided when indexing a component}}
  %0 = hlfir.designate %rec{"a"} (%i) : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, %shape2: !fir.shape<2>, %i: index) {
  // expected-error @below {{component_shape must be a fir.shape or fir.shapeshift with the rank of the component}}
  %0 = hlfir.designate %rec{"a"} <%shape2> (%i) : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, !fir.shape<2>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, %shape: !fir.shape<1>, %i: index) {
  // expected-error @below {{indices number must match array component rank}}
  %0 = hlfir.designate %rec{"a"} <%shape> (%i, %i) : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>, !fir.shape<1>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{must have three indices for each triplet and one for each other subscript}}
  %0 = "hlfir.designate"(%vec, %i) <{is_triplet = array<i1: true>, operandSegmentSizes = array<i32: 1, 0, 1, 0, 0, 0>}> : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%mat: !fir.box<!fir.array<?x?xf32>>, %i: index) {
  // expected-error @below {{indices number must match memref rank}}
  %0 = hlfir.designate %mat (%i) : (!fir.box<!fir.array<?x?xf32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>, %i: index) {
  // expected-error @below {{memref or component must have character type if substring indices are provided}}
  %0 = hlfir.designate %ref substr %i, %i : (!fir.ref<f32>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>, %i: index) {
  // expected-error @below {{substring must contain 2 indices when provided}}
  %0 = hlfir.designate %s substr %i : (!fir.boxchar<1>, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{memref or component must have complex type if complex_part is provided}}
  %0 = hlfir.designate %ref imag : (!fir.ref<f32>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{result type rank is not consistent with operands, expected rank 0}}
  %0 = hlfir.designate %vec (%i) : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{result element type is not consistent with operands, expected 'f32'}}
  %0 = hlfir.designate %vec (%i) : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{result type must only be a box address type if it designates a component that is a fir.box}}
  %0 = hlfir.designate %vec (%i) : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<!fir.box<f32>>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{shape must be provided if and only if the result is an array that is not a box address}}
  %0 = hlfir.designate %vec (%i:%i:%i) : (!fir.box<!fir.array<?xf32>>, index, index, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index, %shape2: !fir.shape<2>) {
  // expected-error @below {{shape must be a fir.shape or fir.shapeshift with the rank of the result}}
  %0 = hlfir.designate %vec (%i:%i:%i) shape %shape2 : (!fir.box<!fir.array<?xf32>>, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>, %i: index) {
  // expected-error @below {{must be provided one length parameter when the result is a character}}
  %0 = hlfir.designate %s substr %i, %i : (!fir.boxchar<1>, index, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%pdt: !fir.box<!fir.type<p(n:i32){x:f32}>>) {
  // expected-error @below {{must be provided the same number of length parameters as in the result derived type}}
  %0 = hlfir.designate %pdt : (!fir.box<!fir.type<p(n:i32){x:f32}>>) -> !fir.box<!fir.type<p(n:i32){x:f32}>>
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>, %i: index) {
  // expected-error @below {{must not be provided length parameters if the result type does not have length parameters}}
  %0 = hlfir.designate %ref typeparams %i : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%recs: !fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>) {
  // expected-error @below {{must be provided a shape if and only if the base is an array}}
  %0 = hlfir.parent_comp %recs : (!fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>) -> !fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) {
  // expected-error @below {{result type rank must match input type rank}}
  %0 = hlfir.parent_comp %rec : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) -> !fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>
  return
}

// -----

func.func @f(%recs: !fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>, %shape: !fir.shape<1>) {
  // expected-error @below {{result type extents are inconsistent with memref type}}
  %0 = hlfir.parent_comp %recs shape %shape : (!fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) {
  // expected-error @below {{result type and input type must be derived types}}
  %0 = hlfir.parent_comp %rec : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%rec: !fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) {
  // expected-error @below {{result type must not be polymorphic}}
  %0 = hlfir.parent_comp %rec : (!fir.ref<!fir.type<t{a:!fir.array<3xf32>,x:f32}>>) -> !fir.class<!fir.type<u{x:f32}>>
  return
}

// -----

func.func @f(%recs: !fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>, %shape: !fir.shape<1>) {
  // expected-error @below {{result type must be a fir.box if the result is an array or has length parameters}}
  %0 = hlfir.parent_comp %recs shape %shape : (!fir.box<!fir.array<2x!fir.type<t{a:!fir.array<3xf32>,x:f32}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<2x!fir.type<u{x:f32}>>>
  return
}

// -----

func.func @f(%owner: !fir.ref<!fir.array<?x!fir.type<o{p:!fir.box<!fir.heap<f32>>}>>>, %b: i1) {
  // expected-error @below {{that requires components deallocation must have var operand that is a Fortran entity}}
  hlfir.end_associate %owner, %b : !fir.ref<!fir.array<?x!fir.type<o{p:!fir.box<!fir.heap<f32>>}>>>, i1
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{results must have the rank and the type category of the source}}
  %0:3 = hlfir.associate %n : (i32) -> (!fir.boxchar<1>, !fir.ref<i32>, i1)
  return
}
