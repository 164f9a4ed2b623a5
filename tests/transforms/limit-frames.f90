! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --limit-frames | FileCheck %s

! CHECK-LABEL: @_QPlarge(
! CHECK-NOT: fir.alloca !fir.array<100000xf32>
! CHECK: fir.call @_QPtake
subroutine large
  real :: a(100000)
  call take(a)
end

! CHECK-LABEL: @_QPsmall(
! CHECK: fir.alloca !fir.array<10xf32>
subroutine small
  real :: a(10)
  call take(a)
end
