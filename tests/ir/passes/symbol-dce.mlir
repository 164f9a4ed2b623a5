// RUN: abies-opt %s --allow-unregistered-dialect --symbol-dce \
// RUN:   | FileCheck %s --implicit-check-not=@dead

// CHECK: func.func @public
func.func @public() {
  call @called() : () -> ()
  "test.use"() {names = [{entry = @library::@reached}]} : () -> ()
  return
}

// CHECK: func.func private @called
func.func private @called() {
  call @declared() : () -> ()
  return
}

// CHECK: func.func private @declared
func.func private @declared()

func.func private @dead_ping() {
  call @dead_pong() : () -> ()
  return
}

func.func private @dead_pong() {
  call @dead_ping() : () -> ()
  return
}

// CHECK: module @library
module @library attributes {sym_visibility = "private"} {
  // CHECK-NEXT: func.func nested @reached
  func.func nested @reached()
  func.func nested @dead_nested()
  // Only the outer @called is called.
  // CHECK-NEXT: }
  func.func private @called()
}

module @dead_library attributes {sym_visibility = "private"} {
  func.func @dead_member() {
    return
  }
}
