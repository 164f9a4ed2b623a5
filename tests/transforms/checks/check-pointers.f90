! RUN: abies --emit=hlfir %s -o - | abies-opt --check-pointers | FileCheck %s

! CHECK-LABEL: @_QPused(
! CHECK: abies_check_associated
! CHECK: abies_check_allocated
subroutine used(p, a)
  real, pointer :: p
  real, allocatable :: a(:)
  p = 1
  a(1) = 2
end

! CHECK-LABEL: @_QPasked(
! CHECK-NOT: abies_check
! CHECK: return
logical function asked(p)
  real, pointer :: p
  asked = associated(p)
end

! CHECK-LABEL: @_QPcray(
! CHECK-NOT: abies_check
! CHECK: return
subroutine cray
  pointer (address, x)
  address = 0
  call take(x)
end
