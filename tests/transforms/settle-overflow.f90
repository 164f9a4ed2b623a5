! RUN: abies --emit=hlfir %s -o - | abies-opt --store-scalars --settle-overflow | FileCheck %s

! CHECK-LABEL: @_QPsubscript(
! CHECK: arith.muli {{.*}} overflow<nsw> : i32
subroutine subscript(a, i, j)
  real :: a(*)
  a(i * j) = 0
end

! CHECK-LABEL: @_QPhash(
! CHECK-NOT: overflow<nsw> : i32
! CHECK: return
subroutine hash(a, i)
  real :: a(0:*)
  a(iand(i * 1103515245, 255)) = 0
end

! CHECK-LABEL: @_QPnamed_subscript(
! CHECK: arith.muli {{.*}} overflow<nsw> : i32
subroutine named_subscript(a, j)
  real :: a(*)
  k = 2 * j
  a(k - 1) = 0
end

! CHECK-LABEL: @_QPnamed_hash(
! CHECK: arith.muli %{{[^ ]*}}, %{{[^ ]*}} : i32
! CHECK: fir.store
subroutine named_hash(a, j)
  real :: a(-96:96)
  k = j * 1103515245
  a(k - k / 97 * 97) = 0
end
