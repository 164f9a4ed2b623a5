// RUN: abies-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @known
// CHECK-DAG:   %[[FOUR:.*]] = arith.constant 4 : index
// CHECK-DAG:   %[[SEVEN:.*]] = arith.constant 7 : index
// CHECK:       %[[SHAPE:.*]] = fir.shape %[[FOUR]]
// CHECK:       return %[[SHAPE]], %[[SEVEN]]
func.func @known(%e: !hlfir.expr<4x!fir.char<1,7>>) -> (!fir.shape<1>, index) {
  %shape = hlfir.shape_of %e : (!hlfir.expr<4x!fir.char<1,7>>) -> !fir.shape<1>
  %length = hlfir.get_length %e : (!hlfir.expr<4x!fir.char<1,7>>) -> index
  return %shape, %length : !fir.shape<1>, index
}

// CHECK-LABEL: @unknown
// CHECK-NEXT:  hlfir.shape_of
// CHECK-NEXT:  hlfir.get_length
func.func @unknown(%e: !hlfir.expr<?x!fir.char<1,?>>) -> (!fir.shape<1>, index) {
  %shape = hlfir.shape_of %e : (!hlfir.expr<?x!fir.char<1,?>>) -> !fir.shape<1>
  %length = hlfir.get_length %e : (!hlfir.expr<?x!fir.char<1,?>>) -> index
  return %shape, %length : !fir.shape<1>, index
}

// CHECK-LABEL: @of_elemental
// CHECK-NEXT:  return %arg0
func.func @of_elemental(%given: !fir.shape<1>) -> !fir.shape<1> {
  %e = hlfir.elemental %given : (!fir.shape<1>) -> !hlfir.expr<?xindex> {
  ^bb0(%i: index):
    hlfir.yield_element %i : index
  }
  %shape = hlfir.shape_of %e : (!hlfir.expr<?xindex>) -> !fir.shape<1>
  return %shape : !fir.shape<1>
}
