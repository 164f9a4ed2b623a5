// Globals, type tables, calls and constants.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
module {
  fir.global @declared : i32
  fir.global common @block_(dense<0> : vector<8xi8>) {alignment = 4 : i64} : !fir.array<8xi8>
  fir.global internal @table constant target : !fir.array<2x3xi32> {
    %c7_i32 = arith.constant 7 : i32
    %0 = fir.undefined !fir.array<2x3xi32>
    %1 = fir.insert_on_range %0, %c7_i32 from (1, 0) to (0, 2) : (!fir.array<2x3xi32>, i32) -> !fir.array<2x3xi32>
    %2 = fir.insert_value %1, %c7_i32, [0 : index, 0 : index] : (!fir.array<2x3xi32>, i32) -> !fir.array<2x3xi32>
    fir.has_value %2 : !fir.array<2x3xi32>
  }
  fir.global linkonce_odr @sized : !fir.type<sized(n:i32)> {
    fir.global_len "n", 4 : i32
    %0 = fir.zero_bits !fir.type<sized(n:i32)>
    fir.has_value %0 : !fir.type<sized(n:i32)>
  }
  fir.type_info @base abstract noinit nodestroy nofinal : !fir.type<base{i:i32}> dispatch_table {
    fir.dt_entry "area", @area deferred
  }
  fir.type_info @child extends !fir.type<base{i:i32}> : !fir.type<child{base:!fir.type<base{i:i32}>,a:!fir.array<2xf32>}> dispatch_table {
    fir.dt_entry "area", @area
  } component_info {
    fir.dt_component "a" lbs [-1] init @table
  }
  fir.type_info @bare : !fir.type<bare>
  func.func @calls(%arg0: !fir.class<!fir.type<base{i:i32}>>, %arg1: f32, %arg2: !fir.ref<!fir.type<base{i:i32}>>) {
    fir.use_stmt "shapes" only_symbols[[@table]] renames[[#fir.use_rename<"local", @declared>]]
    %0 = fir.address_of(@area) : (f32) -> f32
    %1 = fir.call @area(%arg1) proc_attrs<elemental, pure> fastmath<contract> {inline_attr = #fir.inline_attrs<no_inline>} : (f32) -> f32
    %2 = fir.call %0(%arg1) : (f32) -> f32
    %3 = fir.call @area(%arg1) : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
    %4 = fir.call @choose() : () -> (() -> ())
    %5 = fir.dispatch "area"(%arg0 : !fir.class<!fir.type<base{i:i32}>>) (%arg1, %arg0 : f32, !fir.class<!fir.type<base{i:i32}>>) -> !fir.type<base{i:i32}> proc_attrs <pure> {pass_arg_pos = 1 : i32}
    fir.save_result %5 to %arg2 : !fir.type<base{i:i32}>, !fir.ref<!fir.type<base{i:i32}>>
    fir.dispatch "reset"(%arg0 : !fir.class<!fir.type<base{i:i32}>>)
    return
  }
  func.func @values(%arg0: complex<f32>, %arg1: !fir.type<base{i:i32}>) {
    %0 = fir.string_lit "a\22b\0A"(4) : !fir.char<1,4>
    %1 = fir.string_lit [945, 946](2) : !fir.char<2,2>
    %2 = fir.string_lit dense<[945, 946]> : vector<2xi32>(2) : !fir.char<4,2>
    %3 = fir.extract_value %arg1, ["i", !fir.type<base{i:i32}>] : (!fir.type<base{i:i32}>) -> i32
    %4 = fir.convert %3 : (i32) -> !fir.logical<4>
    %5 = fir.type_desc !fir.type<base{i:i32}>
    %6 = fir.addc %arg0, %arg0 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %7 = fir.subc %arg0, %arg0 : complex<f32>
    %8 = fir.mulc %arg0, %arg0 : complex<f32>
    %9 = fir.divc %arg0, %arg0 : complex<f32>
    %10 = fir.negc %arg0 : complex<f32>
    %11 = fir.no_reassoc %arg0 : complex<f32>
    %12 = fir.cmpc "une", %arg0, %arg0 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %13 = fir.cmpc "oeq", %arg0, %arg0 {fastmath = #arith.fastmath<none>} : complex<f32>
    return
  }
}
