// RUN: abies-opt %s --pass-pipeline='builtin.module( func.func(cse, canonicalize), symbol-dce )' \
// RUN:   | FileCheck %s
// RUN: abies-opt %s -cse --canonicalize --symbol-dce --verify-each=false | FileCheck %s
// CHECK:      module {
// CHECK-NEXT:   func.func @kept
// CHECK-NEXT:     return %arg0
// CHECK-NOT:  @unused

// RUN: abies-opt %s --pass-pipeline='builtin.module(any(cse),symbol-dce)' -o %t \
// RUN:   --mlir-print-ir-after-all 2>&1 | FileCheck %s --check-prefix=DUMP
// DUMP:      IR Dump After cse
// DUMP-NEXT: func.func @kept
// DUMP:      IR Dump After cse
// DUMP-NEXT: func.func private @unused
// DUMP:      IR Dump After symbol-dce
// DUMP-NEXT: module {

// RUN: abies-opt %s --cse --canonicalize --symbol-dce -o %t --mlir-print-ir-before=symbol-dce \
// RUN:   --mlir-print-ir-after=cse,symbol-dce 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NAMED --implicit-check-not='IR Dump'
// NAMED:     IR Dump After cse
// NAMED:     IR Dump Before symbol-dce
// NAMED:     @unused
// NAMED:     IR Dump After symbol-dce
// NAMED-NOT: @unused

// RUN: abies-opt %s --cse --symbol-dce -o %t --mlir-print-ir-before-all 2>&1 \
// RUN:   | FileCheck %s --check-prefix=BEFORE --implicit-check-not='IR Dump'
// BEFORE: IR Dump Before cse
// BEFORE: IR Dump Before symbol-dce

// RUN: not abies-opt %s --cse --mlir-print-ir-after=ces 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: cannot print the IR around 'ces', which is not a pass of this pipeline; did you mean 'cse'?

// RUN: abies-opt %s --pass-pipeline='builtin.module(symbol-dce,any(cse),symbol-dce)' -o %t \
// RUN:   --mlir-print-ir-after-all --mlir-print-ir-after-change 2>&1 | grep -c 'After symbol-dce' | grep -x 1
// RUN: not abies-opt %s --pass-pipeline='builtin.module(cse,func.func(symbol-dce))' \
// RUN:   --mlir-print-ir-after-failure --mlir-print-ir-module-scope 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAILURE --implicit-check-not='IR Dump After cse'
// FAILURE:      IR Dump After symbol-dce Failed
// FAILURE-NEXT: "builtin.module"

// RUN: abies-opt %s --cse --mlir-timing -o %t 2>&1 | FileCheck %s --check-prefix=TIME
// TIME:      %) Parser
// TIME-NEXT: %) cse
// TIME-NEXT: %) Output
// TIME:      (100.0%) Total

// DEFINE: %{refuse} = not abies-opt %s 2>>%t.errors --pass-pipeline
// RUN: rm -f %t.errors
// RUN: %{refuse} cse
// RUN: %{refuse} 'builtin.module(cse'
// RUN: %{refuse} 'builtin.module(cse,)'
// RUN: %{refuse} 'builtin.module(cse{)'
// RUN: %{refuse} 'builtin.module(cse))'
// RUN: %{refuse} 'builtin.module(ces)'
// RUN: %{refuse} 'builtin.module(func.fun(cse))'
// RUN: %{refuse} 'builtin.module(cse{fast})'
// RUN: %{refuse} 'builtin.module(cse)' --cse
// RUN: %{refuse} 'builtin.module(func.func(symbol-dce))'
// RUN: %{refuse} 'builtin.module(func.func(func.return(cse)))'
// RUN: FileCheck %s --check-prefix=ERROR < %t.errors
// ERROR: error: expected the pass pipeline to be 'builtin.module(...)'
// ERROR: error: expected ',' or ')' in the pass pipeline, at its end
// ERROR: error: expected a name in the pass pipeline, at ')'
// ERROR: error: expected '}' in the pass pipeline, at its end
// ERROR: error: expected nothing more in the pass pipeline, at ')'
// ERROR: error: 'ces' does not refer to a registered pass; did you mean 'cse'?
// ERROR: error: 'func.fun' in the pass pipeline is not an operation; did you mean 'func.func'?
// ERROR: error: pass 'cse' has no option 'fast'
// ERROR: error: '--pass-pipeline' cannot be used with the flags of single passes
// ERROR: error: 'func.func' op is not a symbol table, so it has no dead symbols to eliminate
// ERROR: error: 'func.return' op cannot run passes, because it is not isolated from above

func.func @kept(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %sum = arith.addi %x, %zero : i32
  return %sum : i32
}

func.func private @unused() {
  return
}
