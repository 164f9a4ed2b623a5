// Every operation of the scf dialect, as it is printed. MLIR prints the same in both forms.
// RUN: grep -v '^//' %s > %t.expected
// RUN: abies-opt %s | diff -B - %t.expected
// RUN: abies-opt %s --mlir-print-op-generic > %t.generic
// RUN: abies-opt %t.generic | diff -B - %t.expected
// RUN: mlir-opt-22 %s | diff -B - %t.expected
// RUN: mlir-opt-22 %s --mlir-print-op-generic | diff - %t.generic
module {
  func.func @loops(%arg0: index, %arg1: i32, %arg2: f64) -> f64 {
    scf.for %arg3 = %arg0 to %arg0 step %arg0 {
      scf.for unsigned %arg4 = %arg1 to %arg1 step %arg1  : i32 {
      } {some.hint}
    }
    %0:2 = scf.for %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2, %arg5 = %arg0) -> (f64, index)  : i32 {
      scf.yield %arg4, %arg5 : f64, index
    }
    %1 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg2) -> (f64) {
      scf.yield %arg4 : f64
    }
    %2 = scf.while (%arg3 = %arg1, %arg4 = %arg2) : (i32, f64) -> f64 {
      %3 = arith.cmpi slt, %arg3, %arg1 : i32
      scf.condition(%3) %arg4 : f64
    } do {
    ^bb0(%arg3: f64):
      scf.yield %arg1, %arg3 : i32, f64
    } attributes {some.hint}
    return %2 : f64
  }
  func.func @branches(%arg0: i1, %arg1: index) {
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    scf.if %arg0 {
    }
    scf.if %arg0 {
    } else {
    } {some.hint}
    %0 = scf.if %arg0 -> (index) {
      scf.yield %arg1 : index
    } else {
      scf.yield %arg1 : index
    }
    scf.index_switch %arg1 
    default {
    }
    %1:2 = scf.index_switch %arg1 {some.hint} -> i1, index 
    case -2 {
      scf.yield %arg0, %arg1 : i1, index
    }
    case 5 {
      scf.yield %arg0, %0 : i1, index
    }
    default {
      scf.yield %arg0, %arg1 : i1, index
    }
    scf.execute_region {
      scf.yield
    }
    %2 = scf.execute_region -> i1 no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %arg0 : i1
    }
    return
  }
}
