! RUN: abies --emit=hlfir %s -o - | abies-opt --check-bounds | FileCheck %s

! CHECK-LABEL: @_QPsubscripted(
! CHECK: abies_check_subscript
subroutine subscripted(a, i)
  real :: a(10)
  a(i) = 0
end

! One comparison of extents covers every element of an array expression.
! CHECK-LABEL: @_QPwhole(
! CHECK-NOT: abies_check_subscript
! CHECK: abies_check_extent
! CHECK-NOT: abies_check_subscript
! CHECK: return
subroutine whole(a, b)
  real :: a(:), b(:)
  a = 2*b
end
