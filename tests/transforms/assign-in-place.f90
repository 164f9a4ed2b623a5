! RUN: abies --emit=hlfir %s -o - | abies-opt --canonicalize --simplify-bounds --assign-in-place | FileCheck %s

! CHECK-LABEL: @_QPshifts(
! CHECK-NOT: hlfir.{{elemental|assign}}
! CHECK: fir.do_loop {{.*}} step %c-1
subroutine shifts(a, n)
  real :: a(n)
  a(2:n) = 2 * a(1:n - 1)
end

! CHECK-LABEL: @_QPreverses(
! CHECK: hlfir.elemental
! CHECK: hlfir.assign
subroutine reverses(a, n)
  real :: a(n)
  a = 2 * a(n:1:-1)
end

! CHECK-LABEL: @_QPfilled(
! CHECK: fir.do_loop
! CHECK-NOT: fir.do_loop
! CHECK: return
subroutine filled(a)
  real, allocatable :: a(:, :, :)
  a = 0
end
