! RUN: abies --emit=hlfir %s -o - | abies-opt --store-scalars --lower-variables | FileCheck %s

! CHECK-LABEL: @_QPelement(
! CHECK-NOT: {{hlfir|fir.embox}}
! CHECK: fir.array_coor
subroutine element(a, n)
  real :: a(0:n)
  a(n) = 0
end

! A pointer takes the bounds that its target was declared with.
! CHECK-LABEL: @_QPpoints(
! CHECK: fir.rebox %{{[0-9]+}}(
subroutine points(a, p)
  real, target :: a(0:)
  real, pointer :: p(:)
  p => a
end
