! RUN: abies -fopenmp --emit=hlfir %s -o - | abies-opt --outline-openmp | FileCheck %s

! CHECK-LABEL: @_QPalone(
! CHECK: omp.single
! CHECK-NEXT: call @_QPwork
subroutine alone
  !$omp single
  call work
  !$omp end single
end

! CHECK-LABEL: @_QPteam(
! CHECK: omp.parallel
! CHECK-NEXT: call @{{.*}}parallel
! CHECK-NEXT: omp.terminator
subroutine team
  !$omp parallel
  call work
  !$omp end parallel
end
