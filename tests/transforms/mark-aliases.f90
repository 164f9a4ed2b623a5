! RUN: abies --emit=hlfir %s -o - | abies-opt --mark-aliases | FileCheck %s

! CHECK-LABEL: @_QFsharingPinner(
! CHECK-DAG: hlfir.declare {{.*}}abies.shares_storage{{.*}}"_QFsharingEfirst"
! CHECK-DAG: hlfir.declare %{{[0-9]+}} {fortran_attrs = {{.*}}"_QFsharingEapart"
subroutine sharing
  integer :: first, second, apart
  equivalence (first, second)
  call inner
contains
  subroutine inner
    first = apart
    apart = second
  end
end
