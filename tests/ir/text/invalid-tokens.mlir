// What the lexer refuses.
// RUN: abies-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{unexpected character}}
"t.op"() {a = ;} : () -> ()

// -----

// expected-error @below {{invalid SSA name}}
% = "t.op"() : () -> i1

// -----

// expected-error @below {{invalid block name}}
"t.op"()[^] : () -> ()

// -----

// expected-error @below {{invalid type identifier}}
"t.op"() : () -> !

// -----

// expected-error @below {{invalid attribute name}}
"t.op"() {a = #} : () -> ()

// -----

// expected-error @below {{@ identifier expected to start with letter or '_'}}
"t.op"() {a = @1} : () -> ()

// -----

// expected-error @below {{expected three consecutive dots for an ellipsis}}
"t.op"() {a = ..} : () -> ()

// -----

// expected-error @below {{expected '"' in string literal}}
"t.op"() {a = "open} : () -> ()

// -----

// expected-error @below {{unknown escape in string literal}}
"t.op"() {a = "\q"} : () -> ()

// -----

// expected-error @below {{file metadata ('{-# ... #-}') is not supported}}
{-# dialect_resources: {} #-}
