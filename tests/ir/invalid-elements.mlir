// Each error in a dense, sparse or array attribute.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected '<' after 'dense'}}
#bad = dense[1]

// -----

// expected-error @below {{expected '>'}}
#bad = dense<1 2> : tensor<2xi8>

// -----

// expected-error @below {{expected ':'}}
#bad = dense<1> tensor<2xi8>

// -----

// expected-error @below {{elements literal must be a shaped type}}
#bad = dense<1> : i8

// -----

// expected-error @below {{elements literal type must have static shape}}
#bad = dense<1> : tensor<?xi8>

// -----

// expected-error @below {{expected element literal of primitive type}}
#bad = dense<x> : tensor<i8>

// -----

// expected-error @below {{expected integer or floating point literal}}
#bad = dense<-true> : tensor<i1>

// -----

// expected-error @below {{expected ',' between complex elements}}
#bad = dense<(1 2)> : tensor<complex<i8>>

// -----

// expected-error @below {{expected ')' after complex elements}}
#bad = dense<(1, 2, 3)> : tensor<complex<i8>>

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
#bad = dense<[[1], 2]> : tensor<2x1xi8>

// -----

// expected-error @below {{inferred shape of elements literal ([1, 2]) does not match type ([2, 1])}}
#bad = dense<[[1, 2]]> : tensor<2x1xi8>

// -----

// expected-error @below {{parsed zero elements, but type ('tensor<2xi8>') expected at least 1}}
#bad = dense<> : tensor<2xi8>

// -----

// expected-error @below {{parsed 1 elements, but type ('complex<i8>') expected 2 elements}}
#bad = dense<1> : tensor<2xcomplex<i8>>

// -----

// expected-error @below {{integer constant out of range for type}}
#bad = dense<256> : tensor<i8>

// -----

// expected-error @below {{integer constant out of range for type}}
#bad = dense<128> : tensor<si8>

// -----

// expected-error @below {{integer constant out of range for type}}
#bad = dense<-129> : tensor<i8>

// -----

// expected-error @below {{expected unsigned integer elements, but parsed negative value}}
#bad = dense<-1> : tensor<ui8>

// -----

// expected-error @below {{expected integer elements, but parsed floating-point}}
#bad = dense<1.0> : tensor<i8>

// -----

// expected-error @below {{expected i1 type for 'true' or 'false' values}}
#bad = dense<true> : tensor<i8>

// -----

// expected-error @below {{expected floating point literal}}
#bad = dense<true> : tensor<f32>

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot to make the literal a float}}
#bad = dense<1> : tensor<f32>

// -----

// expected-error @below {{hexadecimal float literal should not have a leading minus}}
#bad = dense<-0x7C00> : tensor<f16>

// -----

// expected-error @below {{hexadecimal float constant out of range for type}}
#bad = dense<0x17C00> : tensor<f16>

// -----

// expected-error @below {{expected string containing hex digits starting with `0x`}}
#bad = dense<"0x0G"> : tensor<i8>

// -----

// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<3xi8>'}}
#bad = dense<"0x0102"> : tensor<3xi8>

// -----

// expected-error @below {{elements hex data size is invalid for provided type: 'tensor<9xi1>'}}
#bad = dense<"0x01"> : tensor<9xi1>

// -----

// expected-error @below {{expected string token, got 1}}
#bad = dense<1> : tensor<!toy.text>

// -----

// expected-error @below {{Expected '<' after 'sparse'}}
#bad = sparse[1]

// -----

// expected-error @below {{expected ','}}
#bad = sparse<[0] [1]> : tensor<2xi8>

// -----

// expected-error @below {{expected 1-d tensor for sparse element values}}
#bad = sparse<[[0]], [[1]]> : tensor<2xi8>

// -----

// expected-error @below {{expected shape ([2, 2]); inferred shape of indices literal ([1, 1]); inferred shape of values literal ([1])}}
#bad = sparse<[[0]], [1]> : tensor<2x2xi8>

// -----

// expected-error @below {{sparse index #0 is not contained within the value shape, with index=[0, 2], and type='tensor<2x2xi8>'}}
#bad = sparse<[[0, 2]], [1]> : tensor<2x2xi8>

// -----

// expected-error @below {{expected '<' after 'array'}}
#bad = array[1]

// -----

// expected-error @below {{expected integer or float type, got: 'none'}}
#bad = array<none: 1>

// -----

// expected-error @below {{element type bitwidth must be a multiple of 8}}
#bad = array<i7: 1>

// -----

// expected-error @below {{expected ':' after dense array type}}
#bad = array<i8 1>

// -----

// expected-error @below {{expected '>' to close an array attribute}}
#bad = array<i8: 1 2>

// -----

// expected-error @below {{expected integer literal}}
#bad = array<i8: 1.0>

// -----

// expected-error @below {{expected 'true' or 'false' values for i1 type}}
#bad = array<i1: 1>

// -----

// expected-error @below {{integer constant out of range}}
#bad = array<i8: 256>

// -----

// expected-error @below {{element type bitwidth is limited to 64}}
#bad = array<i128: 1>

// -----

// expected-error @below {{expected integer elements, but parsed a string}}
#bad = dense<["1"]> : tensor<1xi8>

// -----

// expected-error @below {{parsed 2 elements, but type ('tensor<1xi8>') expected 1 elements}}
#bad = dense<[(1, 2)]> : tensor<1xi8>

// -----

// expected-error @below {{the number of elements of 'tensor<4294967296x4294967296xi8>' overflows}}
#bad = dense<0> : tensor<4294967296x4294967296xi8>

// -----

// expected-error @below {{elements wider than 512 bits are limited to 2097152 bytes in all, unless they are given in hex}}
#bad = dense<[0, 1]> : tensor<2xi16777215>
