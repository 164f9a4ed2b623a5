! REQUIRES: plugin
! RUN: not abies -fopenmp -fopenmp-version=52 -c %s 2>&1 | FileCheck %s
! CHECK: unrolled.f90{{.*}}:[[#@LINE+1]]:{{.*}} cannot translate OpenMP's UNROLL to C
!$omp unroll
do i = 1, 4
  print *, i
end do
end
