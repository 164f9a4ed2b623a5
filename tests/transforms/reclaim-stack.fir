// RUN: abies-opt %s --reclaim-stack | FileCheck %s

func.func private @take(!fir.ref<!fir.char<1,?>>)

// CHECK-LABEL: @loops(
// CHECK: llvm.intr.stacksave
// CHECK: ^bb1:
// CHECK-NEXT: llvm.intr.stackrestore
func.func @loops(%length: index, %again: i1) {
  cf.br ^body
^body:
  %text = fir.alloca !fir.char<1,?>(%length : index)
  fir.call @take(%text) : (!fir.ref<!fir.char<1,?>>) -> ()
  cf.cond_br %again, ^body, ^end
^end:
  return
}

// What is taken before a loop lasts through it.
// CHECK-LABEL: @once(
// CHECK-NOT: llvm.intr.stack
func.func @once(%length: index, %again: i1) {
  %text = fir.alloca !fir.char<1,?>(%length : index)
  cf.br ^body
^body:
  fir.call @take(%text) : (!fir.ref<!fir.char<1,?>>) -> ()
  cf.cond_br %again, ^body, ^end
^end:
  return
}
