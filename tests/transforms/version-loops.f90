! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --version-loops | FileCheck %s

! CHECK-LABEL: @_QPstrided(
! CHECK: fir.if
! CHECK: abies.unit_stride
! CHECK: else
subroutine strided(a)
  real :: a(:)
  a = 2 * a
end

! CHECK-LABEL: @_QPpacked(
! CHECK-NOT: fir.if
subroutine packed(a, n)
  real :: a(n)
  a = 2 * a
end
