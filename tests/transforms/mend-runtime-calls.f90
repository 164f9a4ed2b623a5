! RUN: abies --emit=hlfir %s -o - | abies-opt --mend-runtime-calls | FileCheck %s

! CHECK-LABEL: @_QPdummy(
! CHECK: abies_check_allocate
subroutine dummy(a)
  real, allocatable :: a(:)
  allocate (a(3))
end

! CHECK-LABEL: @_QPfresh(
! CHECK-NOT: abies_check_allocate
! CHECK: return
subroutine fresh
  real, allocatable :: a(:)
  allocate (a(3))
end
