! RUN: abies -fopenmp --emit=hlfir %s -o - | abies-opt --expand-openmp-clauses | FileCheck %s

! CHECK-LABEL: @_QPreduced(
! CHECK: omp.parallel {
! CHECK: fir.alloca f32
! CHECK: omp.critical
subroutine reduced(total)
  !$omp parallel reduction(+:total)
  total = total + 1
  !$omp end parallel
end

! CHECK-LABEL: @_QPshared(
! CHECK-NOT: fir.alloca
! CHECK: return
subroutine shared(total)
  !$omp parallel shared(total)
  call take(total)
  !$omp end parallel
end
