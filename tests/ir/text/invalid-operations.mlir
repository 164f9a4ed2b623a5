// Errors in the generic and custom forms of operations.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected operation name in quotes}}
%0 = 1

// -----

// expected-error @below {{expected valid ssa identifier}}
%0, 1 = "t.op"() : () -> (i1, i1)

// -----

// expected-error @below {{expected integer number of results}}
%0:x = "t.op"() : () -> i1

// -----

// expected-error @below {{expected named operation to have at least 1 result}}
%0:0 = "t.op"() : () -> ()

// -----

// expected-error @below {{expected '=' after SSA name}}
%0 "t.op"() : () -> i1

// -----

// expected-error @below {{cannot name an operation with no results}}
%0 = "t.op"() : () -> ()

// -----

// expected-error @below {{operation defines 1 results but was provided 3 to bind}}
%0:2, %1 = "t.op"() : () -> i1

// -----

// expected-error @below {{empty operation name is invalid}}
""() : () -> ()

// -----

// expected-error @below {{null character not allowed in operation name}}
"t.\00"() : () -> ()

// -----

// expected-error @below {{unregistered operation 'func.nothing' found in dialect ('func') that does not allow unknown operations}}
"func.nothing"() : () -> ()

// -----

// expected-error @below {{custom op 'func.nothing' is unknown}}
func.nothing

// -----

// expected-error @below {{custom op 'nothing' is unknown (tried 'builtin.nothing' as well)}}
nothing

// -----

// expected-error @below {{Dialect `t' not found for custom op 't.op'}}
t.op

// -----

// expected-error @below {{expected '(' to start operand list}}
"t.op" : () -> ()

// -----

// expected-error @below {{expected ')' to end operand list}}
"t.op"(1) : () -> ()

// -----

// expected-error @below {{expected SSA operand}}
"t.op"(%0, 1) : () -> ()

// -----

// expected-error @below {{invalid SSA value result number}}
"t.op"(%0#x) : (i1) -> ()

// -----

// expected-error @below {{successors in non-terminator}}
"builtin.module"()[^bb1] : () -> ()

// -----

// expected-error @below {{expected block name}}
"t.op"()[] : () -> ()

// -----

// expected-error @below {{expected ',' or ']'}}
"t.op"()[^a ^b] : () -> ()

// -----

// expected-error @below {{expected '>' to close properties}}
"t.op"() <1 2> : () -> ()

// -----

// expected-error @below {{invalid properties 1 : i64 for op builtin.module: expected DictionaryAttr to set properties}}
"builtin.module"() <1> ({}) : () -> ()

// -----

// expected-error @below {{attribute 'sym_name' occurs more than once in the attribute list}}
module @a attributes {sym_name = "b"} {}

// -----

// expected-error @below {{attribute 't.a' occurs more than once in the attribute list}}
"builtin.module"() <{t.a}> ({}) {t.a} : () -> ()

// -----

// expected-error @below {{expected ')' to end region list}}
"t.op"() ({} {}) : () -> ()

// -----

// expected-error @below {{expected ':' followed by operation type}}
"t.op"() -> ()

// -----

// expected-error @below {{expected function type}}
"t.op"() : i1

// -----

// expected-error @below {{expected 1 operand type but had 0}}
"t.op"(%0) : () -> ()

// -----

// expected-error @below {{requires dense i32 array attribute 'operandSegmentSizes'}}
"memref.alloc"() <{operandSegmentSizes = [0, 0]}> : () -> memref<f32>

// -----

// expected-error @below {{'operandSegmentSizes' attribute for specifying operand segments must have 2 elements, but got 1}}
"memref.alloc"() <{operandSegmentSizes = array<i32: 0>}> : () -> memref<f32>

// -----

// expected-error @below {{'operandSegmentSizes' attribute cannot have negative elements}}
"memref.alloc"() <{operandSegmentSizes = array<i32: -1, 1>}> : () -> memref<f32>

// -----

// expected-error @below {{operand count (0) does not match with the total size (1) specified in attribute 'operandSegmentSizes'}}
"memref.alloc"() <{operandSegmentSizes = array<i32: 1, 0>}> : () -> memref<f32>

// -----

// expected-error @below {{custom op 'builtin.unrealized_conversion_cast' expected 'to'}}
%0 = unrealized_conversion_cast into i1

// -----

// expected-error @below {{expected ':'}}
%0 = unrealized_conversion_cast %1 to i1

// -----

// expected-error @below {{number of operands and types do not match: got 2 operands and 1 types}}
%0 = unrealized_conversion_cast %1, %2 : i8 to i1

// -----

// expected-error @below {{invalid kind of type specified}}
func.call @f() : i1

// -----

// expected-error @below {{invalid kind of attribute specified}}
func.call "f"() : () -> ()

// -----

// expected-error @below {{expected valid '@'-identifier for symbol name}}
func.func f()

// -----

// expected-error @below {{expected SSA identifier}}
func.func @f(%a: i1, i1)

// -----

// expected-error @below {{expected type instead of SSA identifier}}
func.func @f(i1, %a: i1)

// -----

// expected-error @below {{'sym_name' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{expected non-empty function body}}
func.func @f() {}
