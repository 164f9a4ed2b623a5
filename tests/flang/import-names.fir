// RUN: abies-opt --import-flang-names %s | FileCheck %s

// CHECK: fir.global common @work_{{.*}}abies.external_name = "work", abies.symbol = "external"
fir.global common @work_(dense<0> : vector<4xi8>) : !fir.array<4xi8>

// A binding label is left alone, whatever it looks like.
// CHECK-NEXT: fir.global common @count_ : i32
fir.global common @count_ : i32
// CHECK-NEXT: func.func private @solve_(){{$}}
func.func private @solve_()

// CHECK-NEXT: @_QPsolve() attributes {abies.external_name = "solve", abies.symbol = "external"}
func.func private @_QPsolve()
// CHECK-NEXT: @_QMmPs() attributes {abies.symbol = "scoped"}
func.func private @_QMmPs()
// CHECK-NEXT: @_QQmain() attributes {abies.symbol = "main_program"}
func.func private @_QQmain()
// CHECK-NEXT: @_QMmE.dt.t {abies.symbol = "type_description"}
fir.global @_QMmE.dt.t : i32

// CHECK-NEXT: @_QMmE.s.t {abies.symbol = "type_table"}
// CHECK-NEXT: fir.address_of(@_QMmPs) {abies.called_by_runtime}
fir.global @_QMmE.s.t : () -> () {
  %0 = fir.address_of(@_QMmPs) : () -> ()
  fir.has_value %0 : () -> ()
}
