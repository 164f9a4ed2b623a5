! RUN: abies -fopenmp --emit=hlfir %s -o - | abies-opt --simplify-openmp | FileCheck %s

! CHECK-LABEL: @_QPtasks(
! CHECK-NOT: omp.taskloop
! CHECK: omp.task{{ }}
subroutine tasks(a)
  real :: a(100)
  !$omp taskloop
  do i = 1, 100
    a(i) = 0
  end do
end

! CHECK-LABEL: @_QPteam(
! CHECK: omp.parallel {
subroutine team
  !$omp parallel
  call work
  !$omp end parallel
end
