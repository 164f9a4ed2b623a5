! RUN: abies --emit=hlfir %s -o - | abies-opt --share-do-concurrent | FileCheck %s

! CHECK-LABEL: @_QPapart(
! CHECK: omp.parallel
subroutine apart(a)
  real :: a(100)
  do concurrent (i=1:100)
    a(i) = 0
  end do
end

! CHECK-LABEL: @_QPscratch(
! CHECK-NOT: omp.parallel
! CHECK: return
subroutine scratch(a, work)
  real :: a(100), work(1)
  do concurrent (i=1:100)
    work(1) = i
    a(i) = work(1)
  end do
end
