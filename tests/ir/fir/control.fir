// Loops, conditionals and multi-way branches.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
#access_group = #llvm.access_group<id = distinct[0]<>>
#access_group1 = #llvm.access_group<id = distinct[1]<>>
#loop_unroll = #llvm.loop_unroll<count = 2 : i64>
#loop_vectorize = #llvm.loop_vectorize<disable = false, width = 4 : i64>
#loop_annotation = #llvm.loop_annotation<vectorize = #loop_vectorize, unroll = #loop_unroll, parallelAccesses = #access_group, #access_group1>
module {
  fir.local {type = local} @scratch : i32
  fir.local {type = local_init} @copied : i32 copy {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    fir.yield(%arg1 : !fir.ref<i32>)
  } dealloc {
  ^bb0(%arg0: !fir.ref<i32>):
    fir.yield
  }
  fir.declare_reduction @sum : i32 init {
  ^bb0(%arg0: i32):
    fir.yield(%arg0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    fir.yield(%arg0 : i32)
  }
  func.func @loops(%arg0: index, %arg1: i1, %arg2: f32, %arg3: !fir.ref<i32>) {
    fir.do_loop %arg4 = %arg0 to %arg0 step %arg0 unordered attributes {loopAnnotation = #loop_annotation} {
      %7 = fir.load %arg3 {accessGroups = [#access_group]} : !fir.ref<i32>
    }
    %0 = fir.do_loop %arg4 = %arg0 to %arg0 step %arg0 -> index {
      fir.result %arg4 : index
    }
    %1:2 = fir.do_loop %arg4 = %arg0 to %arg0 step %arg0 iter_args(%arg5 = %arg2) -> (index, f32) {
      fir.result %arg4, %arg5 : index, f32
    }
    fir.do_loop %arg4 = %arg0 to %arg0 step %arg0 unordered reduce(#fir.reduce_attr<add> -> %arg3 : !fir.ref<i32>) {
      fir.result
    }
    %2 = fir.iterate_while (%arg4 = %arg0 to %arg0 step %arg0) and (%arg5 = %arg1) {
      fir.result %arg5 : i1
    }
    %3:2 = fir.iterate_while (%arg4 = %arg0 to %arg0 step %arg0) and (%arg5 = %arg1) -> (index, i1) {
      fir.result %arg4, %arg5 : index, i1
    }
    %4:2 = fir.iterate_while (%arg4 = %arg0 to %arg0 step %arg0) and (%arg5 = %arg1) iter_args(%arg6 = %arg2) -> (f32) {
      fir.result %arg5, %arg6 : i1, f32
    }
    %5:3 = fir.iterate_while (%arg4 = %arg0 to %arg0 step %arg0) and (%arg5 = %arg1) iter_args(%arg6 = %arg2) -> (index, i1, f32) {
      fir.result %arg4, %arg5, %arg6 : index, i1, f32
    }
    fir.do_concurrent {
      %7 = fir.alloca i32
      fir.do_concurrent.loop (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) local(@scratch %arg3 -> %arg6, @copied %arg3 -> %arg7 : !fir.ref<i32>, !fir.ref<i32>) reduce(byref @sum #fir.reduce_attr<add> %arg3 -> %arg8 : !fir.ref<i32>) {
      }
    }
    fir.if %arg1 weights([9, 1]) {
    }
    %6 = fir.if %arg1 -> (f32) {
      fir.result %arg2 : f32
    } else {
      fir.result %arg2 : f32
    }
    return
  }
  func.func @branches(%arg0: i32, %arg1: !fir.class<none>, %arg2: i1) {
    fir.select %arg0 : i32 [-1, ^bb1(%arg0 : i32), 2, ^bb2, unit, ^bb3]
  ^bb1(%0: i32):  // 4 preds: ^bb0, ^bb2, ^bb2, ^bb3
    fir.select_rank %0 : i32 [0, ^bb2, unit, ^bb3]
  ^bb2:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    fir.select_case %arg0 : i32 [#fir.point, %arg0, ^bb1(%arg0 : i32), #fir.interval, %arg0, %arg0, ^bb2, #fir.lower, %arg0, ^bb3, #fir.upper, %arg0, ^bb1(%arg0 : i32), unit, ^bb4]
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    fir.select_type %arg1 : !fir.class<none> [#fir.type_is<i32>, ^bb1(%arg0 : i32), #fir.class_is<!fir.type<base>>, ^bb2, unit, ^bb4]
  ^bb4:  // 2 preds: ^bb2, ^bb3
    fir.unreachable
  }
}
