! RUN: abies --emit=hlfir %s -o - | abies-opt --raise-do-loops | FileCheck %s

! CHECK-LABEL: @_QPcounts(
! CHECK-NOT: fir.store {{.*}} : !fir.ref<i32>
! CHECK: fir.do_loop {{.*}} step %{{[a-z0-9_]+}} attributes {abies.counter = "i"}
! CHECK-NOT: fir.store {{.*}} : !fir.ref<i32>
! CHECK: return
subroutine counts(a, n)
  real :: a(n)
  do i = 1, n
    a(i) = 0
  end do
end

! The callee can see the variable, so it stays in memory.
! CHECK-LABEL: @_QPshares(
! CHECK: fir.do_loop
! CHECK: fir.store {{.*}} : !fir.ref<i32>
! CHECK: fir.call @_QPlook
subroutine shares(n)
  common i
  do i = 1, n
    call look
  end do
end
