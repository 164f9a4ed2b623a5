// Every operation of func and cf.
// Each line is in printed form, and must come back unchanged, directly and through the generic form.
// RUN: grep -v "^//" %s > %t
// RUN: abies-opt %s | diff -B - %t
// RUN: abies-opt %s --mlir-print-op-generic | abies-opt | diff -B - %t
module {
  func.func private @pair(i32 {llvm.noundef}) -> (i32, f32 {llvm.noundef}) attributes {no_inline}
  func.func @calls(%arg0: i32) -> i32 {
    %0:2 = call @pair(%arg0) : (i32) -> (i32, f32)
    %f = constant @pair : (i32) -> (i32, f32)
    %1:2 = call_indirect %f(%arg0) : (i32) -> (i32, f32)
    return %1#0 : i32
  }
  func.func @branches(%arg0: i8, %arg1: i1) {
    cf.assert %arg1, "must hold"
    cf.br ^bb1(%arg0 : i8)
  ^bb1(%0: i8):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
    cf.cond_br %arg1 weights([1, 9]), ^bb1(%0 : i8), ^bb2
  ^bb2:  // 3 preds: ^bb1, ^bb2, ^bb3
    cf.switch %arg0 : i8, [
      default: ^bb1(%arg0 : i8),
      255: ^bb2,
      7: ^bb1(%arg0 : i8)
    ]
  ^bb3:  // no predecessors
    cf.switch %arg0 : i8, [
      default: ^bb2]
  }
}
