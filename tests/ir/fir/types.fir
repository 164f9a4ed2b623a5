// The types and attributes of FIR, llvm and dlti.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
#tbaa_root = #llvm.tbaa_root
#tbaa_root1 = #llvm.tbaa_root<id = "Flang function root">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root1, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 4, constant = true>
module {
  func.func private @scalars(!fir.int<4>, !fir.logical<1>, !fir.char<1>, !fir.char<2,10>, !fir.char<4,?>, !fir.char<1,0>)
  func.func private @arrays(!fir.array<0xf32>, !fir.array<3x?x5xi8>, !fir.array<*:none>, !fir.array<2x!fir.char<1,?>>, !fir.vector<4:f32>)
  func.func private @addresses(!fir.ref<i32>, !fir.ref<i32, volatile>, !fir.ptr<f64>, !fir.heap<!fir.array<?xf32>>, !fir.llvm_ptr<!fir.ref<i8>>, !fir.ref<() -> ()>, !llvm.ptr, !llvm.ptr<3>)
  func.func private @descriptors(!fir.box<none>, !fir.box<!fir.ptr<i32>, volatile>, !fir.class<!fir.heap<none>>, !fir.class<!fir.type<empty>, volatile>, !fir.boxchar<1>, !fir.boxproc<(i32) -> f32>, !fir.tdesc<!fir.type<empty>>)
  func.func private @records(!fir.type<point{x:f32,y:f32}>, !fir.type<sized(n:i32)>, !fir.type<matrix(m:i32,n:i64){i32:f32}>, !fir.type<packed<{a:i8,b:i64}>>)
  func.func private @recursive(!fir.type<node{next:!fir.box<!fir.ptr<!fir.type<node>>>}>, !fir.type<even{odd:!fir.ptr<!fir.type<odd{even:!fir.ptr<!fir.type<even>>}>>}>, !fir.type<odd{even:!fir.ptr<!fir.type<even{odd:!fir.ptr<!fir.type<odd>>}>>}>)
  func.func private @static(!fir.shape<1>, !fir.shapeshift<2>, !fir.shift<3>, !fir.slice<15>, !fir.field, !fir.len, !fir.dscope)
  func.func private @flags() attributes {a = #fir.var_attrs<allocatable, intent_inout, volatile, cray_pointee>, b = #fir.proc_attrs<pure, bind_c>, c = #fir.inline_attrs<always_inline>, d = #fir.reduce_attr<ieor>, e = #fir.pack_array_heuristics<loop_only>, f = #fir<loc_kind base>, g = #fir<loc_kind_array[ base,  inclusion]>, h = #fir<locality_specifier_type{type = local_init}>}
  func.func private @target() attributes {entry = #dlti.dl_entry<"key", 1 : i32>, features = #llvm.target_features<["+sse", "-avx"]>, layout = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">, llvm.linkage = #llvm.linkage<linkonce_odr>, range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>}
  func.func @aliasing(%arg0: !fir.ref<i32>) attributes {r = #tbaa_root} {
    %0 = fir.load %arg0 {tbaa = [#tbaa_tag, #tbaa_tag1]} : !fir.ref<i32>
    return
  }
  func.func private @reals() attributes {a = #fir.real<4, i x3E800000>, b = #fir.real<8, i x3FD0000000000000>, c = #fir.real<10, i x3FFFC000000000000000>, d = #fir.real<2, i x3000>, e = #fir.real<16, i x40000000000000000000000000000000>, z = #fir.real<4, i x0>}
}
