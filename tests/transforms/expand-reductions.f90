! RUN: abies --emit=hlfir %s -o - | abies-opt --expand-reductions | FileCheck %s

! CHECK-LABEL: @_QPtotal(
! CHECK: fir.do_loop {{.*}} iter_args
! CHECK: arith.addf
function total(a)
  real :: a(:)
  total = sum(a)
end

! CHECK-LABEL: @_QPalong(
! CHECK-NOT: fir.do_loop
! CHECK: fir.call @_FortranASumDim
subroutine along(a, b, dimension)
  real :: a(:, :), b(:)
  integer :: dimension
  b = sum(a, dimension)
end
