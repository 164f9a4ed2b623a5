! RUN: abies -fopenmp --emit=hlfir %s -o - | abies-opt --expand-openmp-clauses --lower-openmp | FileCheck %s

! CHECK-LABEL: @_QPlanes(
! CHECK-NOT: omp.
! CHECK: return
subroutine lanes(a)
  real :: a(100)
  !$omp simd
  do i = 1, 100
    a(i) = 0
  end do
end

! CHECK-LABEL: @_QPwaits(
! CHECK: omp.barrier
subroutine waits
  !$omp barrier
end
