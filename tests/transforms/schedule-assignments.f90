! RUN: abies --emit=hlfir %s -o - | abies-opt --schedule-assignments | FileCheck %s

! CHECK-LABEL: @_QPmasked(
! CHECK-NOT: {{hlfir.where|allocmem|abies_grow_list}}
! CHECK: fir.do_loop
! CHECK: fir.if
! CHECK: return
subroutine masked(a)
  real :: a(:)
  where (a < 0) a = 0
end

! Every value is read before the first is assigned.
! CHECK-LABEL: @_QPreverses(
! CHECK: fir.do_loop
! CHECK: abies_grow_list
! CHECK: fir.do_loop
subroutine reverses(a, n)
  real :: a(n)
  forall (i=1:n) a(i) = a(n + 1 - i)
end
