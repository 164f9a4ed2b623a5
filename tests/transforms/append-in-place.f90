! RUN: abies --emit=hlfir %s -o - | abies-opt --cse --append-in-place | FileCheck %s

! CHECK-LABEL: @_QPappended(
! CHECK-NOT: ArrayConstructor
! CHECK: abies_append
! CHECK-NOT: hlfir.assign
! CHECK: return
subroutine appended(a, x)
  real, allocatable :: a(:)
  a = [a, x]
end

! CHECK-LABEL: @_QPprepended(
! CHECK-NOT: abies_append
! CHECK: hlfir.assign
subroutine prepended(a, b)
  real, allocatable :: a(:), b(:)
  a = [b, a]
end
