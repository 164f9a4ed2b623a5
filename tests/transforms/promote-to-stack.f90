! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --promote-to-stack | FileCheck %s

! CHECK-LABEL: @_QPsmall(
! CHECK-NOT: fir.allocmem
! CHECK: return
subroutine small(a)
  real :: a(3)
  call take(2 * a)
end

! CHECK-LABEL: @_QPunknown(
! CHECK: abies_buffer_or_heap
subroutine unknown(a, n)
  real :: a(n)
  call take(2 * a)
end

! CHECK-LABEL: @_QPlarge(
! CHECK: fir.allocmem
subroutine large(a)
  real :: a(3000)
  call take(2 * a)
end
