// What the lowering of abstract results refuses.
// RUN: abies-opt %s --abstract-result --split-input-file --verify-diagnostics

func.func @test(%value: !fir.type<t{i:i32}>, %record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{must save the result of a call in the same block}}
  fir.save_result %value to %record : !fir.type<t{i:i32}>, !fir.ref<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%flag: i1, %record: !fir.ref<!fir.type<t{i:i32}>>) {
  %0 = fir.call @f() : () -> !fir.type<t{i:i32}>
  fir.if %flag {
    // expected-error@+1 {{must save the result of a call in the same block}}
    fir.save_result %0 to %record : !fir.type<t{i:i32}>, !fir.ref<!fir.type<t{i:i32}>>
  }
  return
}

// -----

func.func @test() {
  %0 = fir.call @f() : () -> !fir.type<t{i:i32}>
  %1 = fir.alloca !fir.type<t{i:i32}>
  // expected-error@+1 {{must name storage that exists before the call}}
  fir.save_result %0 to %1 : !fir.type<t{i:i32}>, !fir.ref<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test() {
  // expected-error@+1 {{calls with abstract result must have exactly one user}}
  %0 = fir.call @f() : () -> !fir.type<t{i:i32}>
  return
}

// -----

func.func @test(%record: !fir.ref<!fir.type<t{i:i32}>>) {
  // expected-error@+1 {{calls with abstract result must be used in fir.save_result}}
  %0 = fir.call @f() : () -> !fir.type<t{i:i32}>
  fir.store %0 to %record : !fir.ref<!fir.type<t{i:i32}>>
  return
}

// -----

func.func @test(%callee: () -> !fir.type<t{i:i32}>) {
  // expected-error@+1 {{cannot have an abstract result; use fir.call}}
  %0 = call_indirect %callee() : () -> !fir.type<t{i:i32}>
  return
}

// -----

func.func @f(%0: !fir.type<T__builtin_c_ptr>) -> !fir.type<T__builtin_c_ptr> {
  // expected-error@+1 {{must have one component, an integer}}
  return %0 : !fir.type<T__builtin_c_ptr>
}
