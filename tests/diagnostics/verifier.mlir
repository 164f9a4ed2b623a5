// The checks that every operation gets from its declaration and its place.
// RUN: abies-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @+1 {{can only contain attributes with dialect-prefixed names, found: 'plain'}}
module attributes {plain} {}

// -----

// expected-error @+1 {{expected 1 or more operands, but found 0}}
"memref.load"() : () -> i32

// -----

// expected-error @+1 {{requires a single operand}}
"arith.negf"() : () -> f32

// -----

// expected-error @+1 {{expected 2 operands, but found 0}}
"arith.addi"() : () -> i32

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{operand group starting at #0 requires 1 element, but found 0}}
  "cf.cond_br"(%c)[^end, ^end] <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i1) -> ()
^end:
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %s: !fir.shape<1>) {
  // expected-error @+1 {{operand group starting at #1 requires 0 or 1 element, but found 2}}
  "fir.embox"(%a, %s, %s) <{operandSegmentSizes = array<i32: 1, 2, 0, 0, 0>}>
      : (!fir.ref<i32>, !fir.shape<1>, !fir.shape<1>) -> !fir.box<i32>
  return
}

// -----

func.func @f(%m: memref<4xi32>, %x: f32) {
  // expected-error @+1 {{operand #1 must be variadic of index, but got 'f32'}}
  "memref.load"(%m, %x) : (memref<4xi32>, f32) -> i32
  return
}

// -----

func.func @f(%m: memref<i32>) {
  // expected-error @+1 {{failed to verify that result type matches element type of 'memref'}}
  "memref.load"(%m) : (memref<i32>) -> f32
  return
}

// -----

func.func @f(%a: i32, %b: i64) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  "arith.addi"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i64) {
  // expected-error @+1 {{requires all operands to have the same type}}
  "arith.cmpi"(%a, %b) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{region #0 ('thenRegion') failed to verify constraint: region with 1 blocks}}
  "scf.if"(%c) ({}, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{region should have no arguments}}
  "scf.if"(%c) ({ ^entry(%x: i32): scf.yield }, {}) : (i1) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{symbol's parent must have the SymbolTable trait}}
  func.func private @g()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^end
^end(%x: i32):
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @+1 {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^end(%a : i64)
^end(%x: i32):
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{block with no terminator, has 'arith.constant'}}
  %0 = arith.constant 1 : i32
}

// -----

// expected-error @+1 {{empty block: expect at least a terminator}}
func.func @f() {
^entry:
}

// -----

// expected-error @+1 {{entry block of region may not have predecessors}}
func.func @f() {
^entry:
  cf.br ^entry
}

// -----

func.func @f() {
  // expected-error @+1 {{operation with block successors must terminate its parent block}}
  "some.jump"()[^end] : () -> ()
  return
^end:
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %n: index) {
  // expected-error @+1 {{operand #0 must be a reference to a character}}
  fir.emboxchar %a, %n : (!fir.ref<i32>, index) -> !fir.boxchar<1>
  return
}

// -----

// expected-error @+1 {{expected ':'}}
memref.global @g : memref<1xmemref<f32>> = dense<1>

// -----

// expected-error @+1 {{visibility expected to be one of ["public", "private", "nested"], but got "open"}}
"func.func"() <{function_type = () -> (), sym_name = "f", sym_visibility = "open"}> ({}) : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{must be the last operation in the parent block}}
  return
  return
}
