// Types and attributes that FIR and its companion dialects refuse.
// RUN: abies-opt %s --split-input-file --verify-diagnostics

// expected-error@+1 {{expected affine map}}
!t = !fir.box<i32, 4>

// -----

// expected-error@+1 {{expected type parameter}}
!t = !fir.box<>

// -----

// expected-error@+1 {{kind or rank -1 is out of range}}
!t = !fir.logical<-1>

// -----

// expected-error@+1 {{character length must not be negative}}
!t = !fir.char<1,-2>

// -----

// expected-error@+1 {{cannot build a reference to type}}
!t = !fir.ref<!fir.ref<i32>>

// -----

// expected-error@+1 {{cannot build a pointer to type}}
!t = !fir.ptr<!fir.box<i32>>

// -----

// expected-error@+1 {{cannot build a heap pointer to type}}
!t = !fir.heap<!fir.heap<i32>>

// -----

// expected-error@+1 {{invalid element type}}
!t = !fir.box<!fir.box<i32>>

// -----

// expected-error@+1 {{invalid type for boxproc}}
!t = !fir.boxproc<i32>

// -----

// expected-error@+1 {{cannot build a type descriptor of type}}
!t = !fir.tdesc<!fir.shape<1>>

// -----

// expected-error@+1 {{cannot build an array of this element type}}
!t = !fir.array<2x!fir.array<2xf32>>

// -----

// expected-error@+1 {{vector length must not be negative}}
!t = !fir.vector<-4:f32>

// -----

// expected-error@+1 {{cannot build a vector of type}}
!t = !fir.vector<4:none>

// -----

// expected-error@+1 {{LEN parameter must be integral type}}
!t = !fir.type<t(n:f32)>

// -----

// expected-error@+1 {{LEN parameter cannot have duplicate name}}
!t = !fir.type<t(n:i32,n:i32)>

// -----

// expected-error@+1 {{field parameter has invalid type}}
!t = !fir.type<t{a:!fir.ref<i32>}>

// -----

// expected-error@+1 {{field cannot have duplicate name}}
!t = !fir.type<t{a:i32,a:i32}>

// -----

!t = !fir.type<t{a:i32}>
// expected-error@+1 {{cannot redefine record type members}}
!u = !fir.type<t{a:i64}>

// -----

// expected-error@+1 {{Unknown fortran variable attribute: saved}}
#a = #fir.var_attrs<target, saved>

// -----

// expected-error@+1 {{expected a local name and a symbol}}
#a = #fir.use_rename<"a", "b">

// -----

// expected-error@+1 {{address space is out of range}}
!t = !llvm.ptr<-1>

// -----

// expected-error@+1 {{duplicate or unknown struct parameter name: disable}}
#a = #llvm.loop_unroll<disable = true, disable = false>

// -----

// expected-error@+1 {{target features must start with '+' or '-'}}
#a = #llvm.target_features<["sse"]>

// -----

// expected-error@+1 {{expected a type or a quoted string}}
#a = #dlti.dl_entry<1, 2>

// -----

// expected-error@+1 {{expected a data layout entry}}
#a = #dlti.dl_spec<#fir.point>

// -----

// expected-error@+1 {{repeated DLTI key}}
#a = #dlti.dl_spec<i8 = 1, i8 = 2>

// -----

// expected-error@+1 {{must be float like type}}
#a = #complex.number<:i32 1, 2>

// -----

// expected-error@+1 {{expected a kind of REAL and a value of that kind}}
#a = #fir.real<5, 1.0>

// -----

// expected-error@+1 {{expected a kind of REAL and a value of that kind}}
#a = #fir.real<2, i x10000>
