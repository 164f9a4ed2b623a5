! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --hold-for-guard | FileCheck %s

! CHECK-LABEL: @_QPowner(
! CHECK: abies_hold_variable
! CHECK: abies_hold_storage
! CHECK-COUNT-2: abies_let_go
subroutine owner(n)
  real, allocatable :: a(:)
  allocate (a(n))
  call take(2 * a)
end

! CHECK-LABEL: @_QPborrower(
! CHECK-NOT: abies_hold
! CHECK: return
subroutine borrower(a, n)
  real, allocatable :: a(:)
  allocate (a(n))
  call take(a)
end
