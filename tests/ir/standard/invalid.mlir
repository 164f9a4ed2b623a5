// What the func, cf, arith, math and complex dialects refuse.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error@+1 {{arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error@+1 {{expects result attribute array to have the same number of elements}}
"func.func"() <{function_type = () -> (), res_attrs = [{}], sym_name = "f"}> ({}) : () -> ()

// -----

// expected-error@+1 {{entry block must have 1 arguments to match function signature}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  func.return
}) : () -> ()

// -----

// expected-error@+1 {{type of entry block argument #0('f32') must match}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
^bb0(%0: f32):
  func.return
}) : () -> ()

// -----

func.func @f() -> i32 {
  // expected-error@+1 {{has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

func.func @f(%0: f32) -> i32 {
  // expected-error@+1 {{type of return operand 0 ('f32') doesn't match function result type ('i32')}}
  return %0 : f32
}

// -----

func.func @test() {
  // expected-error@+1 {{'missing' does not reference a valid function}}
  call @missing() : () -> ()
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{incorrect number of operands for callee}}
  call @test(%int, %int) : (i32, i32) -> ()
  return
}

// -----

func.func @test(%int: i32) {
  %0 = arith.cmpi eq, %int, %int : i32
  // expected-error@+1 {{operand type mismatch: expected operand type 'i32', but provided 'i1'}}
  call @test(%0) : (i1) -> ()
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{incorrect number of results for callee}}
  %0 = call @test() : () -> i32
  return
}

// -----

func.func @f() -> f32 {
  // expected-note@+3 {{op result types: 'i32'}}
  // expected-note@+2 {{function result types: 'f32'}}
  // expected-error@+1 {{result type mismatch at index 0}}
  %0 = call @f() : () -> i32
  fir.unreachable
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{expected a function type}}
  call_indirect %int() : i32
  return
}

// -----

func.func @test(%code: () -> (), %int: i32) {
  // expected-error@+1 {{callee input types match argument types}}
  "func.call_indirect"(%code, %int) : (() -> (), i32) -> ()
  return
}

// -----

func.func @test(%code: () -> ()) {
  // expected-error@+1 {{callee result types match result types}}
  %0 = "func.call_indirect"(%code) : (() -> ()) -> i32
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{reference to undefined function 'missing'}}
  %0 = constant @missing : () -> ()
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{reference to function with mismatched type}}
  %0 = constant @test : () -> i32
  return
}

// -----

func.func @test(%flag: i1) {
  // expected-error@+1 {{number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %flag weights([1]), ^next, ^next
^next:
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{the flag must be an integer}}
  cf.switch %x : f32, [default: ^next]
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{expected integer value}}
  cf.switch %int : i32, [default: ^next, "one": ^next]
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{should match case value type}}
  "cf.switch"(%int)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{number of case values (0) should match number of case destinations (1)}}
  "cf.switch"(%int)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{'case_operand_segments' does not match the cases and their operands}}
  "cf.switch"(%int)[^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{integer return type must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{value must be an integer, float, or elements attribute}}
  %0 = arith.constant "one" : i32
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{operand #0 must be signless-integer-like}}
  %0 = arith.addi %x, %x : f32
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{operand #0 must be floating-point-like}}
  %0 = math.sqrt %int : i32
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{operand type 'i32' and result type 'i32' are cast incompatible}}
  %0 = arith.extsi %int : i32 to i32
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.truncf %x : f32 to f64
  return
}

// -----

func.func @test(%x: f32) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.bitcast %x : f32 to i64
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{are cast incompatible}}
  %0 = arith.index_cast %int : i32 to i64
  return
}

// -----

func.func @test(%pair: vector<2xi32>) {
  // expected-error@+1 {{requires the same shape for all operands and results}}
  %0 = arith.sitofp %pair : vector<2xi32> to vector<3xf32>
  return
}

// -----

func.func @test(%flag: i1, %int: i32, %long: i64) {
  // expected-error@+1 {{all of {true_value, false_value, result} have same type}}
  %0 = "arith.select"(%flag, %int, %long) : (i1, i32, i64) -> i32
  return
}

// -----

func.func @test(%mask: vector<3xi1>, %pair: vector<2xi32>) {
  // expected-error@+1 {{condition is signless i1 or has matching shape}}
  %0 = arith.select %mask, %pair, %pair : vector<3xi1>, vector<2xi32>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{represented as array of two values}}
  %0 = complex.constant [1.0 : f32] : complex<f32>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{elements to be float or integer attributes}}
  %0 = complex.constant ["a", "b"] : complex<f32>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{to match the element type of the op's return type}}
  %0 = complex.constant [1.0 : f64, 1.0 : f64] : complex<f32>
  return
}

// -----

func.func @test(%n: index) {
  // expected-error@+1 {{operand must be int/float/complex}}
  %0 = complex.bitcast %n : index to complex<f32>
  return
}

// -----

func.func @test(%z: complex<f32>) {
  // expected-error@+1 {{result must be int/float/complex}}
  %0 = complex.bitcast %z : complex<f32> to index
  return
}

// -----

func.func @test(%int: i32) {
  // expected-error@+1 {{requires that either input or output has a complex type}}
  %0 = complex.bitcast %int : i32 to f32
  return
}

// -----

func.func @test(%z: complex<f32>) {
  // expected-error@+1 {{casting bitwidths do not match}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}
