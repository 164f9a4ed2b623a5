// RUN: abies-opt %s --abstract-result | FileCheck %s

!t = !fir.type<t{i:i32}>
!array = !fir.array<?xf32>
!box = !fir.box<!fir.heap<f32>>
!cptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>

// CHECK: @declared(!fir.ref<!fir.box<!fir.heap<f32>>>, i32 {fir.optional}){{$}}
func.func private @declared(i32 {fir.optional}) -> !box
// CHECK: @scalar() -> f32
func.func private @scalar() -> f32

// CHECK-LABEL: @variable(%arg0: !fir.ref<!fir.array<?xf32>>, %arg1: index) {
// CHECK-NEXT: fir.shape
// CHECK-NEXT: fir.declare %arg0
// CHECK-NEXT: return{{$}}
func.func @variable(%n: index) -> !array {
  %0 = fir.alloca !array, %n
  %1 = fir.shape %n : (index) -> !fir.shape<1>
  %2 = fir.declare %0(%1) {uniq_name = "r"} : (!fir.ref<!array>, !fir.shape<1>) -> !fir.ref<!array>
  %3 = fir.load %2 : !fir.ref<!array>
  return %3 : !array
}

// Storage that is not the function's own is copied.
// CHECK-LABEL: @argument(
// CHECK-NEXT: %0 = fir.load %arg1
// CHECK-NEXT: fir.store %0 to %arg0
func.func @argument(%from: !fir.ref<!t>) -> !t {
  %0 = fir.load %from : !fir.ref<!t>
  return %0 : !t
}

// So is a variable that changes after its value is taken.
// CHECK-LABEL: @overwritten(
// CHECK: %1 = fir.load %0
// CHECK-NEXT: fir.store %arg1 to %0
// CHECK-NEXT: fir.store %1 to %arg0
func.func @overwritten(%other: !t) -> !t {
  %0 = fir.alloca !t
  %1 = fir.load %0 : !fir.ref<!t>
  fir.store %other to %0 : !fir.ref<!t>
  return %1 : !t
}

// Two variables cannot share the caller's storage.
// CHECK-LABEL: @either(
// CHECK-COUNT-2: fir.alloca
// CHECK-COUNT-2: fir.store {{.*}} to %arg0
func.func @either(%first: i1) -> !t {
  %0 = fir.alloca !t
  %1 = fir.alloca !t
  cf.cond_br %first, ^left, ^right
^left:
  %2 = fir.load %0 : !fir.ref<!t>
  return %2 : !t
^right:
  %3 = fir.load %1 : !fir.ref<!t>
  return %3 : !t
}

// CHECK-LABEL: @calls(
// CHECK-NEXT: fir.call @declared(%arg0, %arg1) fastmath<contract> : (!fir.ref<!fir.box<!fir.heap<f32>>>, i32) -> ()
// CHECK-NEXT: %0 = fir.convert %arg2 : (() -> !fir.type<t{i:i32}>) -> ((!fir.ref<!fir.type<t{i:i32}>>) -> ())
// CHECK-NEXT: fir.call %0(%arg3)
// CHECK-NEXT: fir.dispatch "copy"(%arg4 : {{.*}}) (%arg3, %arg4 : {{.*}}) {pass_arg_pos = 1 : i32}
// CHECK-NEXT: return
func.func @calls(%box: !fir.ref<!box>, %i: i32, %callee: () -> !t, %record: !fir.ref<!t>, %object: !fir.class<!t>) {
  %0 = fir.call @declared(%i) fastmath<contract> : (i32) -> !box
  fir.save_result %0 to %box : !box, !fir.ref<!box>
  %1 = fir.call %callee() : () -> !t
  fir.save_result %1 to %record : !t, !fir.ref<!t>
  %2 = fir.dispatch "copy"(%object : !fir.class<!t>) (%object : !fir.class<!t>) -> !t {pass_arg_pos = 0 : i32}
  fir.save_result %2 to %record : !t, !fir.ref<!t>
  return
}

// CHECK-LABEL: fir.global @pointer
// CHECK-NEXT: %0 = fir.address_of(@variable) : (!fir.ref<!fir.array<?xf32>>, index) -> ()
// CHECK-NEXT: %1 = fir.convert %0 : {{.*}} -> ((index) -> !fir.array<?xf32>)
// CHECK-NEXT: fir.has_value %1
fir.global @pointer : (index) -> !array {
  %0 = fir.address_of(@variable) : (index) -> !array
  fir.has_value %0 : (index) -> !array
}

// CHECK: @from_c() -> !fir.type<t{i:i32}>
func.func private @from_c() -> !t attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}

// CHECK-LABEL: @calls_c(
// CHECK-NEXT: fir.address_of(@from_c) : () -> !fir.type<t{i:i32}>
// CHECK-NEXT: %1 = fir.call @from_c()
// CHECK-NEXT: fir.store %1 to %arg0
func.func @calls_c(%record: !fir.ref<!t>) {
  %0 = fir.address_of(@from_c) : () -> !t
  %1 = fir.call @from_c() proc_attrs<bind_c> : () -> !t
  fir.save_result %1 to %record : !t, !fir.ref<!t>
  return
}

// CHECK-LABEL: @c_pointer({{.*}}) -> !fir.ref<none> {
// CHECK-NEXT: %0 = fir.call @malloc() : () -> !fir.ref<none>
// CHECK-NEXT: %1 = fir.coordinate_of %arg0, __address
// CHECK-NEXT: %2 = fir.convert %0 : (!fir.ref<none>) -> i64
// CHECK-NEXT: fir.store %2 to %1
// CHECK-NEXT: %3 = fir.load %arg0
// CHECK-NEXT: %4 = fir.extract_value %3, [0 : index]
// CHECK-NEXT: %5 = fir.convert %4 : (i64) -> !fir.ref<none>
// CHECK-NEXT: return %5
func.func @c_pointer(%storage: !fir.ref<!cptr>) -> !cptr {
  %0 = fir.call @malloc() : () -> !cptr
  fir.save_result %0 to %storage : !cptr, !fir.ref<!cptr>
  %1 = fir.load %storage : !fir.ref<!cptr>
  return %1 : !cptr
}
