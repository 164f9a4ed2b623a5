! RUN: abies --emit=hlfir %s -o - | abies-opt --fuse-elementals | FileCheck %s

! CHECK-LABEL: @_QPchain(
! CHECK: hlfir.elemental
! CHECK-NOT: hlfir.{{elemental|apply}}
! CHECK: return
subroutine chain(a, b, c)
  real :: a(:), b(:), c(:)
  a = a + b * c
end

! All the calls are made before any sum.
! CHECK-LABEL: @_QPimpure_calls(
! CHECK: hlfir.apply
subroutine impure_calls(a)
  interface
    impure elemental function next(x)
      real, intent(in) :: x
    end
  end interface
  real :: a(:)
  a = next(a) + a
end
