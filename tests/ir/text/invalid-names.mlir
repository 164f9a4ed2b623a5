// Errors in regions, and in the names of values and blocks.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '{' to begin a region}}
"t.op"() (1) : () -> ()

// -----

// expected-error @below {{reference to an undefined block}}
"t.op"() ({ "t.br"()[^missing] : () -> () }) : () -> ()

// -----

// expected-error @below {{redefinition of block '^a'}}
"t.op"() ({ ^a: ^a: }) : () -> ()

// -----

// expected-error @below {{expected ':' after block name}}
"t.op"() ({ ^a }) : () -> ()

// -----

// expected-error @below {{expected ':' and type for SSA operand}}
"t.op"() ({ ^a(%x): }) : () -> ()

// -----

// expected-error @below {{result number not allowed in argument list}}
"t.op"() ({ ^a(%x#1: i1): }) : () -> ()

// -----

// expected-error @below {{invalid block name in region with named arguments}}
func.func @f(%a: i1) { ^entry: return }

// -----

// expected-error @below {{region entry argument '%a' is already in use}}
// expected-note @below {{previously referenced here}}
func.func @f(%a: i1, %a: i1) { return }

// -----

// expected-error @below {{use of undeclared SSA value name}}
"t.op"(%missing) : (i1) -> ()

// -----

// expected-error @below {{use of undeclared SSA value name}}
"t.op"() ({ ^a(%inner: i1): }) : () -> () "t.op"(%inner) : (i1) -> ()

// -----

// expected-error @below {{redefinition of SSA value '%0'}}
// expected-note @below {{previously defined here}}
%0, %0 = "t.op"() : () -> (i1, i1)

// -----

// expected-error @below {{reference to invalid result number}}
%0:2 = "t.op"() : () -> (i1, i1) "t.op"(%0#2) : (i1) -> ()

// -----

// expected-error @below {{reference to invalid result number}}
%0 = "t.op"(%0#1) : (i1) -> i1

// -----

// expected-error @below {{use of value '%0' expects different type than prior uses: 'i8' vs 'i1'}}
// expected-note @below {{prior use here}}
%0 = "t.op"() : () -> i1 "t.op"(%0) : (i8) -> ()

// -----

// expected-error @below {{use of value '%0' expects different type than prior uses: 'i8' vs 'i1'}}
// expected-note @below {{prior use here}}
"t.op"(%0, %0) : (i1, i8) -> ()

// -----

// expected-error @below {{definition of SSA value '%0#0' has type 'i8'}}
// expected-note @below {{previously used here with type 'i1'}}
%0 = "t.op"(%0) : (i1) -> i8

// -----

// expected-error @below {{expected ':' in operand list}}
func.func @f(%a: i32) { fir.select %a : i32 [unit, ^b(%a)] }
