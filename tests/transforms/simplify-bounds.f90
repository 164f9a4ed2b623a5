! RUN: abies --emit=hlfir %s -o - | abies-opt --canonicalize --simplify-bounds | FileCheck %s

! CHECK-LABEL: @_QPsections(
! CHECK: %[[A:[0-9]+]]:2 = hlfir.declare {{.*}}"_QFsectionsEa"
! CHECK: hlfir.elemental
! CHECK: hlfir.designate %[[A]]#0 (%{{[a-z0-9]+}})
subroutine sections(a, b)
  real :: a(:), b(:)
  b = a(::2) + 1
end

! An extent that the program gives may be negative.
! CHECK-LABEL: @_QPclamps(
! CHECK: arith.{{select|maxsi}}
subroutine clamps(a, n)
  real :: a(n)
  call take(size(a))
end
