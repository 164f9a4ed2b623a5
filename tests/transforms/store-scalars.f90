! RUN: abies --emit=hlfir %s -o - | abies-opt --store-scalars | FileCheck %s

! CHECK-LABEL: @_QPnumber(
! CHECK-NOT: hlfir.assign
! CHECK: fir.store
subroutine number(x)
  real :: x
  x = 1
end

! CHECK-LABEL: @_QPallocatable_number(
! CHECK: hlfir.assign {{.*}} realloc
subroutine allocatable_number(x)
  real, allocatable :: x
  x = 1
end
