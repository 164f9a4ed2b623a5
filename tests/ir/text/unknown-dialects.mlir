// Without --allow-unregistered-dialect. HLFIR, which flang also writes, gets advice.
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

// expected-error @below {{the input is HLFIR, which is not read: get FIR with 'flang -fc1 -emit-fir'}}
hlfir.assign %0 to %1 : i32, !fir.ref<i32>

// -----

// expected-error @below {{the input is HLFIR}}
"hlfir.assign"(%0, %1) : (i32, !fir.ref<i32>) -> ()

// -----

// expected-error @below {{the input is HLFIR}}
func.func private @f(!hlfir.expr<?xi32>)
