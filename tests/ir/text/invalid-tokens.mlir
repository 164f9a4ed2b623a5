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

// expected-error @below {{expected 'dialect_resources' or 'external_resources' in file metadata}}
{-# resources: {} #-}

// -----

// expected-error @below {{expected '#-}' at the end of file metadata}}
{-# dialect_resources: {} }

// -----

// expected-error @below {{expected a hex string that starts with an alignment for the resource 'a'}}
{-# dialect_resources: {builtin: {a: "0x0400"}} #-}

// -----

// expected-error @below {{the resource 'a' is given twice, with other data}}
{-# dialect_resources: {builtin: {a: "0x0100000001", a: "0x0100000002"}} #-}
