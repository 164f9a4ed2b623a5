! RUN: abies -fopenmp --emit=hlfir %s -o - | abies-opt --copy-threadprivate | FileCheck %s \
! RUN:   --implicit-check-not=everyones.THREAD --implicit-check-not=omp.threadprivate

module counts
  integer :: own = 1, everyones = 2
  !$omp threadprivate(own)
end

! CHECK: fir.global weak @own.THREAD {abies.thread_copy = @_QMcountsEown}
! CHECK-LABEL: @_QPuser(
! CHECK: fir.address_of(@own.THREAD)
subroutine user
  use counts
  own = everyones
end
