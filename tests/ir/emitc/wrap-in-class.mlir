// RUN: split-file %s %t && cd %t
// RUN: abies-opt --wrap-emitc-func-in-class scale.mlir -o wrapped.mlir
// RUN: mlir-opt-22 --wrap-emitc-func-in-class scale.mlir | diff - wrapped.mlir
// RUN: abies-opt --wrap-emitc-func-in-class wrapped.mlir | diff - wrapped.mlir
// RUN: abies-translate --mlir-to-cpp wrapped.mlir -o scale.h
// RUN: c++ main.cpp -o main && ./main
// RUN: abies-opt --wrap-emitc-func-in-class --verify-diagnostics taken.mlir
// RUN: abies-opt --wrap-emitc-func-in-class --verify-diagnostics called.mlir

//--- scale.mlir
emitc.func @scale(%by: f32 {unit.name = "factor"}, %x: f32) -> f32 {
  %product = mul %by, %x : (f32, f32) -> f32
  return %product : f32
}

//--- main.cpp
#include "scale.h"
int main() { return scaleClass{3, 5}.execute() != 15; }

//--- taken.mlir
emitc.global @runClass : i32
// expected-error @below {{cannot become a class: the name "runClass" is taken}}
emitc.func @run() {
  return
}

//--- called.mlir
emitc.func @inner() {
  return
}
emitc.func @outer() {
  // expected-error @below {{'inner' does not reference a valid function}}
  call @inner() : () -> ()
  return
}
