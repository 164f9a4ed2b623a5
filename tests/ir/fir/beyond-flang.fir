// What fir-opt 22 does not read: older spellings, and names that flang itself prints.
// RUN: abies-opt %s | abies-opt --mlir-print-op-generic | abies-opt | FileCheck %s

// CHECK: #[[MAP:.*]] = affine_map<(d0) -> (d0 * 2)>
// CHECK: @layout(!fir.box<!fir.array<?xf32>, #[[MAP]]>, !fir.box<f32, #[[MAP]], volatile>, !fir.array<4xf32, #[[MAP]]>)
#every_other = affine_map<(d0) -> (d0 * 2)>
func.func private @layout(!fir.box<!fir.array<?xf32>, #every_other>, !fir.box<f32, #every_other, volatile>, !fir.array<4xf32, #every_other>)

// CHECK: @unregistered_upstream(!fir.unsigned<4>, !fir.void)
func.func private @unregistered_upstream(!fir.unsigned<4>, !fir.void)

// CHECK-LABEL: func.func @old_spellings
// CHECK: arith.constant 3 : index
// CHECK: constant @old_spellings
func @old_spellings() {
  %0 = constant 3 : index
  %1 = constant @old_spellings : () -> ()
  return
}

// CHECK-LABEL: @dynamic_type
// CHECK: %[[TYPE:.*]] = fir.box_tdesc %arg0 : (!fir.class<!fir.type<t{i:i32}>>)
// CHECK: fir.embox %arg1 tdesc %[[TYPE]] :
// CHECK: :6 = fir.unbox %arg0 :
!t = !fir.type<t{i:i32}>
func.func @dynamic_type(%object: !fir.class<!t>, %address: !fir.ref<!t>) {
  %0 = fir.box_tdesc %object : (!fir.class<!t>) -> !fir.tdesc<!t>
  %1 = fir.embox %address tdesc %0 : (!fir.ref<!t>, !fir.tdesc<!t>) -> !fir.class<!t>
  %2:6 = fir.unbox %object : (!fir.class<!t>) -> (!fir.ref<!t>, i64, i32, !fir.tdesc<!t>, i32, !fir.array<3x0xindex>)
  return
}

// CHECK-LABEL: @dec_structure
// CHECK: fir.field_index .F18.0, !fir.type<_QFT/s/{i:i8,.F18.0:i8}>
// CHECK: fir.coordinate_of %arg0, .F18.0 :
!s = !fir.type<_QFT/s/{i:i8,.F18.0:i8}>
func.func @dec_structure(%address: !fir.ref<!s>) {
  %0 = fir.field_index .F18.0, !s
  %1 = fir.coordinate_of %address, .F18.0 : (!fir.ref<!s>) -> !fir.ref<i8>
  return
}

// CHECK-LABEL: @length_operands
// CHECK: fir.field_index x, !fir.type<sized(n:i32){x:f32}>(%arg0) : i32
func.func @length_operands(%n: i32) {
  %0 = fir.field_index x, !fir.type<sized(n:i32){x:f32}>(%n : i32)
  return
}
