! RUN: abies -fopenmp --emit=hlfir %s -o - | abies-opt --mark-synchronization | FileCheck %s

! CHECK-LABEL: @_QPcalls(
! CHECK: call @_QPwork({{.*}}abies.
subroutine calls(x)
  call work(x)
end

! CHECK-LABEL: @_QPcomputes(
! CHECK-NOT: abies.
! CHECK: return
subroutine computes(x)
  x = 2*x
end
