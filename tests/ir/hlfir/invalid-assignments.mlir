// Assignments, WHERE and FORALL that do not verify.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: f32, %ref: !fir.ref<f32>) {
  // expected-error @below {{lhs must be an allocatable when `realloc` is set}}
  hlfir.assign %x to %ref realloc : f32, !fir.ref<f32>
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>) {
  // expected-error @below {{`realloc` must be set and lhs must be a character allocatable when `keep_lhs_length_if_realloc` is set}}
  hlfir.assign %s to %s keep_lhs_len : !fir.boxchar<1>, !fir.boxchar<1>
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{right-hand side region must be terminated by an hlfir.yield}}
  hlfir.region_assign { fir.unreachable } to { hlfir.yield %ref : !fir.ref<f32> }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{left-hand side region must be terminated by an hlfir.yield or hlfir.elemental_addr}}
  hlfir.region_assign { hlfir.yield %x : f32 } to { fir.unreachable }
  return
}

// -----

func.func @f(%x: f32, %shape: !fir.shape<1>) {
  hlfir.region_assign { hlfir.yield %x : f32 } to {
  // expected-error @below {{body region must be terminated by an hlfir.yield}}
    hlfir.elemental_addr %shape : !fir.shape<1> { fir.unreachable }
  }
  return
}

// -----

func.func @f(%x: f32, %shape: !fir.shape<1>, %vec: !fir.box<!fir.array<?xf32>>) {
  hlfir.region_assign { hlfir.yield %x : f32 } to {
  // expected-error @below {{body must compute the address of a scalar entity}}
    hlfir.elemental_addr %shape : !fir.shape<1> { hlfir.yield %vec : !fir.box<!fir.array<?xf32>> }
  }
  return
}

// -----

func.func @f(%ref: !fir.ref<f32>) {
  // expected-error @below {{region #0 must have 0 arguments}}
  hlfir.region_assign {
  ^bb0(%j: index):
    hlfir.yield %j : index
  } to { hlfir.yield %ref : !fir.ref<f32> }
  return
}

// -----

func.func @f(%x: f32, %i: index) {
  // expected-error @below {{region #0 ('lb_region') failed to verify constraint: single block region that yields an integer scalar value}}
  hlfir.forall lb { hlfir.yield %x : f32 } ub { hlfir.yield %i : index } (%j: index) {}
  return
}

// -----

func.func @f(%i: index, %x: f32, %ref: !fir.ref<f32>) {
  // expected-error @below {{body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end}}
  hlfir.forall lb { hlfir.yield %i : index } ub { hlfir.yield %i : index } (%j: index) {
    hlfir.assign %x to %ref : f32, !fir.ref<f32>
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{mask region must yield a scalar i1}}
  hlfir.forall_mask { hlfir.yield %i : index } do {}
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{must be inside the body region of an hlfir.forall}}
  hlfir.forall_mask { hlfir.yield %b : i1 } do {}
  return
}

// -----

func.func @f(%b: i1) {
  // expected-error @below {{mask region must yield a logical array}}
  hlfir.where { hlfir.yield %b : i1 } do {}
  return
}

// -----

func.func @f(%lv: !hlfir.expr<?x!fir.logical<4>>, %b: i1) {
  hlfir.where { hlfir.yield %lv : !hlfir.expr<?x!fir.logical<4>> } do {
  // expected-error @below {{mask region must yield a logical array when provided}}
    hlfir.elsewhere mask { hlfir.yield %b : i1 } do {}
  }
  return
}

// -----

func.func @f(%lv: !hlfir.expr<?x!fir.logical<4>>, %i: index) {
  // expected-error @below {{body region must not contain hlfir.forall}}
  hlfir.where { hlfir.yield %lv : !hlfir.expr<?x!fir.logical<4>> } do {
    hlfir.forall lb { hlfir.yield %i : index } ub { hlfir.yield %i : index } (%j: index) {}
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{body region must yield an entity of the result type}}
  %0 = hlfir.exactly_once : f32 { hlfir.yield %i : index }
  return
}
