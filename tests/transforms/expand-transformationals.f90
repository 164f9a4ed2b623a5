! RUN: abies --emit=hlfir %s -o - | abies-opt --expand-transformationals | FileCheck %s

! CHECK-LABEL: @_QPturns(
! CHECK-NOT: hlfir.transpose
! CHECK: hlfir.elemental
subroutine turns(a, b)
  real :: a(:, :), b(:, :)
  b = transpose(a)
end

! CHECK-LABEL: @_QPreorders(
! CHECK-NOT: hlfir.elemental
! CHECK: fir.call @_FortranAReshape
subroutine reorders(a, b, order)
  real :: a(:), b(2, 3)
  integer :: order(2)
  b = reshape(a, [2, 3], order=order)
end
