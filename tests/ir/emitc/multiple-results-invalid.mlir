// RUN: abies-opt --convert-func-to-emitc %s --split-input-file --verify-diagnostics

emitc.global @return_f32_i1 : i8
// expected-error @below {{symbol 'return_f32_i1' exists but is not an emitc.class}}
// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (f32, i1)

// -----

emitc.class union @return_f32_i1 {}
// expected-error @below {{existing class 'return_f32_i1' is not a struct}}
// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (f32, i1)

// -----

emitc.class struct @return_f32_i1 {
  emitc.func @method()
}
// expected-error @below {{existing class 'return_f32_i1' has methods; expected a plain struct}}
// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (f32, i1)

// -----

emitc.class struct @return_f32_i1 {}
// expected-error @below {{existing class 'return_f32_i1' has wrong number of fields}}
// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (f32, i1)

// -----

emitc.class struct @return_f32_i1 {
  emitc.field @field0 : f32
  emitc.field @flag : i1
}
// expected-error @below {{existing class 'return_f32_i1': unexpected field name at index 1}}
// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (f32, i1)

// -----

emitc.class struct @return_f32_i1 {
  emitc.field @field0 : f32
  emitc.field @field1 : i8
}
// expected-error @below {{existing class 'return_f32_i1': wrong type for field 1}}
// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (f32, i1)

// -----

// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> (!emitc.array<3xi8>, i1)

// -----

// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f() -> !emitc.array<3xi8>

// -----

// expected-error @below {{failed to legalize operation 'func.func' that was explicitly marked illegal}}
func.func private @f(i5)
