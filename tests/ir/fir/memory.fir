// The operations on storage, with the llvm intrinsics that flang uses.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
module {
  func.func @storage(%arg0: index, %arg1: i32, %arg2: f32) {
    %0 = fir.alloca f32 {bindc_name = "x", pinned, uniq_name = "_QFEx"}
    %1 = fir.alloca !fir.array<?x?x!fir.char<1,?>>(%arg1 : i32), %arg0, %arg0
    %2 = fir.allocmem !fir.array<?xf32>, %arg0 {uniq_name = ".tmp"}
    fir.store %arg2 to %0 {nontemporal} : !fir.ref<f32>
    %3 = fir.load %0 : !fir.ref<f32>
    fir.prefetch %0 {read, data, localityHint = 3 : i32} : !fir.ref<f32>
    fir.prefetch %0 {write, instruction, localityHint = 0 : i32} : !fir.ref<f32>
    fir.freemem %2 : !fir.heap<!fir.array<?xf32>>
    %4 = fir.volatile_cast %0 : (!fir.ref<f32>) -> !fir.ref<f32, volatile>
    return
  }
  func.func @variables(%arg0: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg1: index, %arg2: !fir.ref<!fir.array<8xi8>>, %arg3: !fir.ref<f32>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.shape %arg1 : (index) -> !fir.shape<1>
    %2 = fir.declare %arg0(%1) typeparams %arg1 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<optional>, uniq_name = "a"} : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope) -> !fir.ref<!fir.array<?x!fir.char<1,?>>>
    %3 = fir.declare %arg3 storage(%arg2[4]) {uniq_name = "x"} : (!fir.ref<f32>, !fir.ref<!fir.array<8xi8>>) -> !fir.ref<f32>
    %4 = fir.is_present %2 : (!fir.ref<!fir.array<?x!fir.char<1,?>>>) -> i1
    %5 = fir.absent !fir.box<f32>
    %6 = fir.array_coor %arg0(%1) %arg1 typeparams %arg1 : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, index, index) -> !fir.ref<!fir.char<1,?>>
    return
  }
  func.func @parts(%arg0: !fir.ref<!fir.array<4x!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>>, %arg1: !fir.ref<!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>, %arg2: index, %arg3: !fir.ref<!fir.char<1,?>>, %arg4: !fir.ref<!fir.char<4,?>>, %arg5: !fir.box<!fir.type<sized(n:i32)>>) {
    %0 = fir.coordinate_of %arg0, %arg2 : (!fir.ref<!fir.array<4x!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>>, index) -> !fir.ref<!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>
    %1 = fir.coordinate_of %arg0, %arg2, tag, %arg2 : (!fir.ref<!fir.array<4x!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>>, index, index) -> !fir.ref<i8>
    %2 = fir.field_index x, !fir.type<point{x:f32,tag:!fir.array<2xi8>}>
    %3 = fir.coordinate_of %arg1, %2 : (!fir.ref<!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>, !fir.field) -> !fir.ref<f32>
    %4 = fir.len_param_index n, !fir.type<sized(n:i32)>
    %5 = fir.coordinate_of %arg5, %4 : (!fir.box<!fir.type<sized(n:i32)>>, !fir.len) -> !fir.ref<i32>
    fir.copy %0 to %arg1 no_overlap : !fir.ref<!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>, !fir.ref<!fir.type<point{x:f32,tag:!fir.array<2xi8>}>>
    fir.char_convert %arg3 for %arg2 to %arg4 : !fir.ref<!fir.char<1,?>>, index, !fir.ref<!fir.char<4,?>>
    return
  }
  func.func @intrinsics(%arg0: !llvm.ptr, %arg1: i64, %arg2: i8, %arg3: f64) {
    %0 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.lifetime.start %arg0 : !llvm.ptr
    "llvm.intr.memmove"(%arg0, %0, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memcpy"(%arg0, %0, %arg1) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memset"(%arg0, %arg2, %arg1) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.end %arg0 : !llvm.ptr
    llvm.intr.stackrestore %0 : !llvm.ptr
    %1 = "llvm.intr.is.fpclass"(%arg3) <{bit = 3 : i32}> : (f64) -> i1
    %2 = llvm.intr.round(%arg3) : (f64) -> f64
    %3 = llvm.intr.roundeven(%arg3) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (f64) -> f64
    %4 = llvm.intr.trunc(%arg3) : (f64) -> f64
    %5 = llvm.intr.nearbyint(%arg3) : (f64) -> f64
    %6 = llvm.intr.rint(%arg3) : (f64) -> f64
    %7 = llvm.mlir.zero : !llvm.ptr
    %8 = llvm.inline_asm has_side_effects asm_dialect = att "bswap $0", "=r,0" %arg1 : (i64) -> i64
    llvm.intr.trap
    return
  }
}
