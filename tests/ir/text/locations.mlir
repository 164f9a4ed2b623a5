// Every kind of location. Aliases that only operations use are defined after the module.
// RUN: abies-opt %s --allow-unregistered-dialect --mlir-print-debuginfo > %t
// RUN: FileCheck %s --match-full-lines < %t
// RUN: abies-opt %t --allow-unregistered-dialect --mlir-print-debuginfo | diff %t -

#early = loc("a.f90":1:2)
module {
  func.func @f(%x: i1 loc(#late)) {
    "t.range"() : () -> () loc("a.f90":3:4 to 5:6)
    "t.columns"() : () -> () loc("a.f90":3:4 to :6)
    "t.call"() : () -> () loc(callsite("inner"(#early) at "outer"))
    "t.fused"() : () -> () loc(fused<"why">[#early, "b.f90":7])
    return loc(unknown)
  } loc(#early)
} loc(#early)
#late = loc("a \22b\22.f90":8:9)

// CHECK:      #loc1 = loc("a \22b\22.f90":8:9)
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: i1 loc("a \22b\22.f90":8:9)) {
// CHECK-NEXT:     "t.range"() : () -> () loc(#loc2)
// CHECK-NEXT:     "t.columns"() : () -> () loc(#loc3)
// CHECK-NEXT:     "t.call"() : () -> () loc(#loc9)
// CHECK-NEXT:     "t.fused"() : () -> () loc(#loc8)
// CHECK-NEXT:     return loc(#loc6)
// CHECK-NEXT:   } loc(#loc)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("a.f90":1:2)
// CHECK-NEXT: #loc2 = loc("a.f90":3:4 to 5:6)
// CHECK-NEXT: #loc3 = loc("a.f90":3:4 to :6)
// CHECK-NEXT: #loc4 = loc("outer")
// CHECK-NEXT: #loc5 = loc("b.f90":7:0)
// CHECK-NEXT: #loc6 = loc(unknown)
// CHECK-NEXT: #loc7 = loc("inner"(#loc))
// CHECK-NEXT: #loc8 = loc(fused<"why">[#loc, #loc5])
// CHECK-NEXT: #loc9 = loc(callsite(#loc7 at #loc4))
