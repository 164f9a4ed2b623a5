! RUN: abies --emit=hlfir %s -o - | abies-opt --check-loops | FileCheck %s

! CHECK-LABEL: @_QPcalls(
! CHECK: abies_check_step
! CHECK: abies_check_counter
subroutine calls(n)
  do i = 1, 10, n
    call take(i)
  end do
end

! CHECK-LABEL: @_QPplain(
! CHECK-NOT: abies_check
! CHECK: return
subroutine plain(a)
  real :: a(10)
  do i = 1, 10
    a(i) = 0
  end do
end
