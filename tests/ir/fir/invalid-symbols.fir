// What FIR's constants, conversions, calls and symbol definitions refuse.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

func.func @test() {
  // expected-error@+1 {{found an invalid constant}}
  %0 = fir.string_lit 1.0(1) : !fir.char<1>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{must have character type}}
  %0 = fir.string_lit "a"(1) : i8
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{size must be non-negative}}
  %0 = "fir.string_lit"() {value = "a"} : () -> !fir.char<1>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{has unexpected attribute}}
  %0 = "fir.string_lit"() {size = 1} : () -> !fir.char<1>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{values in initializer must be integers}}
  %0 = fir.string_lit ["a"](1) : !fir.char<2>
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{invalid type conversion}}
  %0 = fir.convert %x : (f32) -> !fir.ref<i32>
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{invalid type conversion}}
  %0 = fir.convert %x : (f32) -> complex<f32>
  return
}

// -----

func.func @test(%scalarbox: !fir.box<f32>) {
  // expected-error@+1 {{invalid type conversion}}
  %0 = fir.convert %scalarbox : (!fir.box<f32>) -> !fir.class<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%intp: !fir.ref<i32>) {
  // expected-error@+1 {{types must be identical except for volatility}}
  %0 = fir.volatile_cast %intp : (!fir.ref<i32>) -> !fir.ref<f32, volatile>
  return
}

// -----

func.func @test(%four: !fir.array<4xf32>, %x: f32) {
  // expected-error@+1 {{both ends of the range need a subscript}}
  %0 = fir.insert_on_range %four, %x from (0) to (1, 1) : (!fir.array<4xf32>, f32) -> !fir.array<4xf32>
  return
}

// -----

func.func @test(%array: !fir.array<?xf32>, %x: f32) {
  // expected-error@+1 {{must have constant shape and size}}
  %0 = fir.insert_on_range %array, %x from (0) to (1) : (!fir.array<?xf32>, f32) -> !fir.array<?xf32>
  return
}

// -----

func.func @test(%four: !fir.array<4xf32>, %x: f32) {
  // expected-error@+1 {{has uneven number of values in ranges}}
  %0 = "fir.insert_on_range"(%four, %x) <{coor = dense<0> : tensor<3xindex>}> : (!fir.array<4xf32>, f32) -> !fir.array<4xf32>
  return
}

// -----

func.func @test(%four: !fir.array<4xf32>, %x: f32) {
  // expected-error@+1 {{has more ranges than the array has dimensions}}
  %0 = fir.insert_on_range %four, %x from (0, 0) to (1, 1) : (!fir.array<4xf32>, f32) -> !fir.array<4xf32>
  return
}

// -----

func.func @test(%four: !fir.array<4xf32>, %x: f32) {
  // expected-error@+1 {{negative range bound}}
  %0 = fir.insert_on_range %four, %x from (-2) to (1) : (!fir.array<4xf32>, f32) -> !fir.array<4xf32>
  return
}

// -----

func.func @test(%four: !fir.array<4xf32>, %x: f32) {
  // expected-error@+1 {{empty range}}
  %0 = fir.insert_on_range %four, %x from (2) to (1) : (!fir.array<4xf32>, f32) -> !fir.array<4xf32>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{expected a derived type}}
  %0 = fir.field_index i, i32
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{must be !fir.tdesc type}}
  %0 = "fir.type_desc"() <{in_type = f32}> : () -> i32
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{wrapped type mismatched}}
  %0 = "fir.type_desc"() <{in_type = f32}> : () -> !fir.tdesc<f64>
  return
}

// -----

func.func @test(%z: complex<f32>) {
  // expected-error@+1 {{unknown comparison predicate}}
  %0 = fir.cmpc "same", %z, %z : complex<f32>
  return
}

// -----

func.func @test(%z: complex<f32>) {
  // expected-error@+1 {{requires a comparison predicate}}
  %0 = "fir.cmpc"(%z, %z) : (complex<f32>, complex<f32>) -> i1
  return
}

// -----

// expected-error@+1 {{unknown linkage 'hidden'}}
fir.global hidden @g : i32

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{requires a callee or a first operand of function type}}
  "fir.call"(%int) : (i32) -> ()
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{requires one dictionary of attributes for each argument or result}}
  "fir.call"(%int) <{arg_attrs = [], callee = @f}> : (i32) -> ()
  return
}

// -----

func.func @test(%object: !fir.class<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{pass_arg_pos must be smaller than the number of operands}}
  fir.dispatch "m"(%object : !fir.class<!fir.type<t{i:i32}>>) {pass_arg_pos = 0 : i32}
  return
}

// -----

func.func @test(%object: !fir.class<!fir.type<t{i:i32}>>, %int: i32) {
  // expected-error@+1 {{pass_arg_pos must be a polymorphic operand}}
  fir.dispatch "m"(%object : !fir.class<!fir.type<t{i:i32}>>) (%int : i32) {pass_arg_pos = 0 : i32}
  return
}

// -----

fir.type_info @t : !fir.type<t{i:i32}> dispatch_table {
  // expected-error@+1 {{dispatch table must contain dt_entry}}
  fir.dt_component "i"
}

// -----

// expected-error@+1 {{type must be a fir.type}}
fir.type_info @t : i32

// -----

// expected-error@+1 {{parent_type must be a fir.type}}
fir.type_info @t extends i32 : !fir.type<t{i:i32}>

// -----

// expected-error@+1 {{Region argument type mismatch: got 'i64'}}
fir.local {type = local} @l : i32 init {
^bb0(%0: i32, %1: i64):
  fir.yield(%0 : i32)
}

// -----

// expected-error@+1 {{`init`: expected 2 region arguments, got: 0}}
fir.local {type = local} @l : i32 init {
  fir.yield
}

// -----

fir.local {type = local} @l : i32 dealloc {
^bb0(%0: i32):
  // expected-error@+1 {{expected exit block terminator to be an `fir.yield` op.}}
  fir.unreachable
}

// -----

fir.local {type = local} @l : i32 dealloc {
^bb0(%0: i32):
  // expected-error@+1 {{Did not expect any values to be yielded.}}
  fir.yield(%0 : i32)
}

// -----

fir.local {type = local} @l : i32 init {
^bb0(%0: i32, %1: i32):
  // expected-error@+1 {{Invalid yielded value. Expected type: 'i32', got: None}}
  fir.yield
}

// -----

// expected-error@+1 {{do not require a `copy` region}}
fir.local {type = local} @l : i32 copy {
  fir.yield
}

// -----

// expected-error@+1 {{require at least a `copy` region}}
fir.local {type = local_init} @l : i32

// -----

// expected-error@+1 {{expects alloc region to yield}}
fir.declare_reduction @r : i32 alloc {
  fir.yield
} init {
} combiner {
}

// -----

// expected-error@+1 {{expects initializer region with one argument}}
fir.declare_reduction @r : i32 init {
} combiner {
}

// -----

// expected-error@+1 {{expects initializer region to yield}}
fir.declare_reduction @r : i32 init {
^bb0(%0: i32):
  fir.yield
} combiner {
}

// -----

// expected-error@+1 {{expects reduction region with two arguments}}
fir.declare_reduction @r : i32 init {
^bb0(%0: i32):
  fir.yield(%0 : i32)
} combiner {
}

// -----

// expected-error@+1 {{expects reduction region to yield}}
fir.declare_reduction @r : i32 init {
^bb0(%0: i32):
  fir.yield(%0 : i32)
} combiner {
^bb0(%0: i32, %1: i32):
  fir.yield
}

// -----

// expected-error@+1 {{expects cleanup region with one argument}}
fir.declare_reduction @r : i32 init {
^bb0(%0: i32):
  fir.yield(%0 : i32)
} combiner {
^bb0(%0: i32, %1: i32):
  fir.yield(%0 : i32)
} cleanup {
  fir.yield
}

// -----

func.func @f() {
  // expected-error @below {{size must be the length of the result}}
  %0 = "fir.string_lit"() {size = 0, value = "a"} : () -> !fir.char<1>
  return
}

// -----

func.func @f(%callee: () -> f32) {
  // expected-error @below {{arguments and results must match the type of the callee}}
  %0 = "fir.call"(%callee) : (() -> f32) -> i32
  return
}

// -----

// expected-error@+1 {{has the unknown linkage "hidden"}}
"fir.global"() <{linkName = "hidden", sym_name = "g", symref = @g, type = i32}> ({}) : () -> ()

// -----

// expected-error@+1 {{cannot have both an initial value and a body}}
"fir.global"() <{initVal = 1 : i32, sym_name = "g", symref = @g, type = i32}> ({
  %0 = fir.zero_bits i32
  fir.has_value %0 : i32
}) : () -> ()
