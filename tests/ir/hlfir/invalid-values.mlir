// Expressions and intrinsic functions that do not verify.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{result must be polymorphic when mold is present and vice versa}}
  %0 = hlfir.elemental %shape : (!fir.shape<1>) -> !hlfir.expr<?xnone?> {
  ^bb0(%j: index):
    hlfir.yield_element %j : index
  }
  return
}

// -----

func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{`shape` rank must match the result rank}}
  %0 = hlfir.elemental %shape : (!fir.shape<1>) -> !hlfir.expr<?x?xf32> {
  ^bb0(%j: index):
    hlfir.yield_element %j : index
  }
  return
}

// -----

func.func @f(%shape2: !fir.shape<2>) {
  // expected-error @below {{body number of indices must match shape rank}}
  %0 = hlfir.elemental %shape2 : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
  ^bb0(%j: index):
    hlfir.yield_element %j : index
  }
  return
}

// -----

func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{body must take indices of type 'index'}}
  %0 = hlfir.elemental %shape : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
  ^bb0(%j: i32):
    hlfir.yield_element %j : i32
  }
  return
}

// -----

func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{body region must be terminated by an hlfir.yield_element}}
  %0 = hlfir.elemental %shape : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
  ^bb0(%j: index):
    fir.unreachable
  }
  return
}

// -----

func.func @f(%me: !hlfir.expr<?x?xf32>, %i: index) {
  // expected-error @below {{must have one index for each dimension of the expression}}
  %0 = hlfir.apply %me, %i : (!hlfir.expr<?x?xf32>, index) -> f32
  return
}

// -----

func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{body must take the address of the result}}
  %0 = hlfir.eval_in_mem shape %shape : (!fir.shape<1>) -> !hlfir.expr<?xf32> {}
  return
}

// -----

func.func @f(%ve: !hlfir.expr<?xf32>) {
  // expected-error @below {{the element type must be finalizable, when 'finalize' is set}}
  hlfir.destroy %ve finalize : !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%se: !hlfir.expr<!fir.char<1,?>>) {
  // expected-error @below {{cannot get the shape of a shape-less expression}}
  %0 = hlfir.shape_of %se : (!hlfir.expr<!fir.char<1,?>>) -> !fir.shape<1>
  return
}

// -----

func.func @f(%me: !hlfir.expr<?x?xf32>) {
  // expected-error @below {{result rank and expr rank do not match}}
  %0 = hlfir.shape_of %me : (!hlfir.expr<?x?xf32>) -> !fir.shape<1>
  return
}

// -----

func.func @f(%shape: !fir.shape<1>) {
  // expected-error @below {{dimension index out of bounds}}
  %0 = hlfir.get_extent %shape {dim = 1 : index} : (!fir.shape<1>) -> index
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>, %i: index) {
  // expected-error @below {{must be provided at least two string operands}}
  %0 = hlfir.concat %s len %i : (!fir.boxchar<1>, index) -> !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>, %wide: !fir.boxchar<4>) {
  // expected-error @below {{strings must have the same KIND as the result type}}
  %0 = hlfir.char_extremum max, %s, %wide : (!fir.boxchar<1>, !fir.boxchar<4>) -> !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>, %wide: !fir.boxchar<4>) {
  // expected-error @below {{character arguments must have the same KIND}}
  %0 = hlfir.index %s in %wide : (!fir.boxchar<1>, !fir.boxchar<4>) -> i32
  return
}

// -----

func.func @f(%s: !fir.boxchar<1>) {
  // expected-error @below {{expected signed predicate}}
  %0 = hlfir.cmpchar ult %s %s : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
  return
}

// -----

func.func @f(%lv: !hlfir.expr<?x!fir.logical<4>>) {
  // expected-error @below {{result must be of logical type}}
  %0 = hlfir.all %lv : (!hlfir.expr<?x!fir.logical<4>>) -> i32
  return
}

// -----

func.func @f(%lm: !hlfir.expr<?x?x!fir.logical<4>>, %i: index) {
  // expected-error @below {{result must be an array}}
  %0 = hlfir.any %lm dim %i : (!hlfir.expr<?x?x!fir.logical<4>>, index) -> !fir.logical<4>
  return
}

// -----

func.func @f(%lm: !hlfir.expr<?x?x!fir.logical<4>>, %i: index) {
  // expected-error @below {{result rank must be one less than MASK}}
  %0 = hlfir.count %lm dim %i : (!hlfir.expr<?x?x!fir.logical<4>>, index) -> !hlfir.expr<?x?xi32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %lm: !hlfir.expr<?x?x!fir.logical<4>>) {
  // expected-error @below {{MASK must be conformable to ARRAY}}
  %0 = hlfir.sum %vec mask %lm : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<?x?x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{result must be of numerical scalar type}}
  %0 = hlfir.product %vec : (!fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%sv: !hlfir.expr<?x!fir.char<1,?>>) {
  // expected-error @below {{result must be scalar character}}
  %0 = hlfir.maxval %sv : (!hlfir.expr<?x!fir.char<1,?>>) -> f32
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{result must be scalar integer}}
  %0 = hlfir.maxloc %vec dim %i : (!fir.box<!fir.array<?xf32>>, index) -> !hlfir.expr<?xi32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{result must be of numerical expr type}}
  %0 = hlfir.minloc %vec : (!fir.box<!fir.array<?xf32>>) -> i32
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{result must have integer elements}}
  %0 = hlfir.minloc %vec : (!fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%mat: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{result rank must be 1}}
  %0 = hlfir.minloc %mat : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?x?xi32>
  return
}

// -----

func.func @f(%mat: !fir.box<!fir.array<?x?xf32>>, %vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{both arrays must have rank 1}}
  %0 = hlfir.dot_product %mat %vec : (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?xf32>>) -> f32
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{the result must be of scalar numerical or logical type}}
  %0 = hlfir.dot_product %vec %vec : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%mat: !fir.box<!fir.array<?x?xf32>>, %lv: !hlfir.expr<?x!fir.logical<4>>) {
  // expected-error @below {{if one array is logical, so should the other be}}
  %0 = hlfir.matmul %mat %lv : (!fir.box<!fir.array<?x?xf32>>, !hlfir.expr<?x!fir.logical<4>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%mat: !fir.box<!fir.array<?x?xf32>>, %vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{the result type should be a logical only if the argument types are logical}}
  %0 = hlfir.matmul %mat %vec : (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?x!fir.logical<4>>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %mat: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{array must have either rank 1 or rank 2}}
  %0 = hlfir.matmul_transpose %vec %mat : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{at least one array must have rank 2}}
  %0 = hlfir.matmul %vec %vec : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%mat: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{incorrect result shape}}
  %0 = hlfir.matmul %mat %mat : (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{input and output arrays should have rank 2}}
  %0 = hlfir.transpose %vec : (!fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{input and output arrays should have the same element type}}
  %0 = hlfir.cshift %vec %i : (!fir.box<!fir.array<?xf32>>, index) -> !hlfir.expr<?xi32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{input and output arrays should have the same rank}}
  %0 = hlfir.cshift %vec %i : (!fir.box<!fir.array<?xf32>>, index) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%three: !hlfir.expr<3xf32>, %i: index) {
  // expected-error @below {{output array's shape conflicts with the input array's shape}}
  %0 = hlfir.cshift %three %i : (!hlfir.expr<3xf32>, index) -> !hlfir.expr<4xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %iv: !hlfir.expr<?xi32>) {
  // expected-error @below {{SHIFT's rank must be 1 less than the input array's rank}}
  %0 = hlfir.cshift %vec %iv : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<?xi32>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i: index) {
  // expected-error @below {{ARRAY and BOUNDARY operands must have the same element type}}
  %0 = hlfir.eoshift %vec %i boundary %i : (!fir.box<!fir.array<?xf32>>, index, index) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i2: !hlfir.expr<2xi32>) {
  // expected-error @below {{ARRAY and the result must have the same element type}}
  %0 = hlfir.reshape %vec %i2 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>) -> !hlfir.expr<?x?xi32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i2: !hlfir.expr<2xi32>) {
  // expected-error @below {{ARRAY must be polymorphic iff result is polymorphic}}
  %0 = hlfir.reshape %vec %i2 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>) -> !hlfir.expr<?x?xf32?>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %im: !hlfir.expr<?x?xi32>) {
  // expected-error @below {{SHAPE must be an array of rank 1}}
  %0 = hlfir.reshape %vec %im : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<?x?xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %iv: !hlfir.expr<?xi32>) {
  // expected-error @below {{SHAPE must have known size}}
  %0 = hlfir.reshape %vec %iv : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<?xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i2: !hlfir.expr<2xi32>) {
  // expected-error @below {{SHAPE's extent must match the result rank}}
  %0 = hlfir.reshape %vec %i2 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i2: !hlfir.expr<2xi32>, %iv: !hlfir.expr<?xi32>) {
  // expected-error @below {{ARRAY and PAD must be of the same type}}
  %0 = hlfir.reshape %vec %i2 pad %iv : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>, !hlfir.expr<?xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%vec: !fir.box<!fir.array<?xf32>>, %i2: !hlfir.expr<2xi32>, %ve: !hlfir.expr<?xf32>) {
  // expected-error @below {{ORDER must be an integer array}}
  %0 = hlfir.reshape %vec %i2 order %ve : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>, !hlfir.expr<?xf32>) -> !hlfir.expr<?x?xf32>
  return
}
