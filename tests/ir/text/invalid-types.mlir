// Errors in types.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected non-function type}}
!t = int

// -----

// expected-error @below {{expected non-function type}}
!t = tuple<1>

// -----

// expected-error @below {{integer bitwidth is limited to 16777215 bits}}
!t = i16777216

// -----

// expected-error @below {{expected '<' in complex type}}
!t = complex f32

// -----

// expected-error @below {{expected '>' in complex type}}
!t = complex<f32, f32>

// -----

// expected-error @below {{expected '<' in tuple type}}
!t = tuple i1

// -----

// expected-error @below {{expected '>' in tuple type}}
!t = tuple<i1 i1>

// -----

// expected-error @below {{expected '->' in function type}}
!t = (i1) i1

// -----

// expected-error @below {{expected ')'}}
!t = (i1 i1) -> ()

// -----

// expected-error @below {{expected 'x' in dimension list}}
!t = tensor<4f32>

// -----

// expected-error @below {{invalid dimension}}
!t = tensor<9223372036854775808xf32>

// -----

// expected-error @below {{undefined symbol alias id 'missing'}}
!t = !missing

// -----

// expected-error @below {{redefinition of type alias id 't'}}
!t = i1 !t = i8

// -----

// expected-error @below {{type names with a '.' are reserved for dialect-defined names}}
!a.b = i1

// -----

// expected-error @below {{expected '=' in type alias definition}}
!t i1

// -----

// expected-error @below {{unknown type `nothing` in dialect `emitc`}}
!t = !emitc.nothing

// -----

// expected-error @below {{unknown type `integer` in dialect `builtin`}}
!t = !builtin.integer

// -----

// expected-error @below {{expected valid keyword}}
!t = !emitc<1>

// -----

// expected-error @below {{expected '>'}}
!t = !emitc<size_t, 1>

// -----

// expected-error @below {{expected string}}
!t = !emitc.opaque<int>

// -----

// expected-error @below {{unbalanced '[' character in pretty dialect name}}
!t = !other.list<[>

// -----

// expected-error @below {{expected '"' in string literal}}
!t = !other.list<"open>
