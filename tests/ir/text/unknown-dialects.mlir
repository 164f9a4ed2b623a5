// Without --allow-unregistered-dialect. The dialects of models get advice.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{operation being parsed with an unregistered dialect}}
"other.op"() : () -> ()

// -----

// expected-error @below {{type created with unregistered dialect}}
!t = !other.type

// -----

// expected-error @below {{attribute created with unregistered dialect}}
#a = #other.attribute<1>

// -----

// expected-error @below {{lower it first: mlir-opt --convert-elementwise-to-linalg --one-shot-bufferize}}
%0 = tensor.empty() : tensor<4xf32>

// -----

// expected-error @below {{dialect 'linalg' is unknown; lower it first}}
"linalg.yield"() : () -> ()

// -----

// expected-error @below {{lower it first: mlir-opt --pass-pipeline='builtin.module(func.func(tosa-to-linalg-named}}
func.func private @f(!tosa.shape<2>)
