// Errors in attributes.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected attribute value}}
#a = maybe

// -----

// expected-error @below {{`dense_resource` expected a shaped type}}
#a = dense_resource<blob> : i8

// -----

// expected-error @below {{expected the name of a resource}}
#a = dense_resource<4> : tensor<4xi8>

// -----

// expected-error @below {{expected constant integer or floating point value}}
#a = -true

// -----

// expected-error @below {{floating point value not valid for specified type}}
#a = 1.0 : i32

// -----

// expected-error @below {{integer literal not valid for specified type}}
#a = 1 : none

// -----

// expected-error @below {{negative integer literal not valid for unsigned integer type}}
#a = -1 : ui8

// -----

// expected-error @below {{integer constant out of range for attribute}}
#a = 256 : i8

// -----

// expected-error @below {{integer constant out of range for attribute}}
#a = 128 : si8

// -----

// expected-error @below {{integer constant out of range for attribute}}
#a = -129 : i8

// -----

// expected-error @below {{integer constant out of range for attribute}}
#a = 9223372036854775808 : index

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
#a = 1 : f32

// -----

// expected-error @below {{hexadecimal float literal should not have a leading minus}}
#a = -0x7FC00000 : f32

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
#a = 0x10000 : f16

// -----

// expected-error @below {{expected ',' or ']'}}
#a = [1 2]

// -----

// expected-error @below {{expected nested symbol reference identifier}}
#a = @outer::inner

// -----

// expected-error @below {{expected attribute name}}
#a = {1 = 2}

// -----

// expected-error @below {{expected valid attribute name}}
#a = {"" = 2}

// -----

// expected-error @below {{duplicate key 'a' in dictionary attribute}}
#a = {a, "a"}

// -----

// expected-error @below {{duplicate key 'j' in dictionary attribute}}
#a = {a, b, c, d, e, f, g, h, i, j, j}

// -----

// expected-error @below {{expected '}' in attribute dictionary}}
#a = {a b}

// -----

// expected-error @below {{redefinition of attribute alias id 'a'}}
#a = 1 #a = 2

// -----

// expected-error @below {{attribute names with a '.' are reserved for dialect-defined names}}
#a.b = 1

// -----

// expected-error @below {{expected '=' in attribute alias definition}}
#a 1

// -----

// expected-error @below {{unknown attribute `nothing` in dialect `emitc`}}
#a = #emitc.nothing

// -----

// expected-error @below {{expected one of: none, nsw, nuw}}
#a = #arith.overflow<never>

// -----

// expected-error @below {{expected '[' after 'distinct'}}
#a = distinct<>

// -----

// expected-error @below {{expected distinct ID}}
#a = distinct[x]<>

// -----

// expected-error @below {{expected ']' to close distinct ID}}
#a = distinct[0<>

// -----

// expected-error @below {{expected '<' after distinct ID}}
#a = distinct[0] 1

// -----

// expected-error @below {{expected '>' to close distinct attribute}}
#a = distinct[0]<1 2>

// -----

// expected-error @below {{referenced attribute does not match previous definition: 1 : i64}}
#a = [distinct[0]<1>, distinct[0]<2>]
