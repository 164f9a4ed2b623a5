! RUN: abies --emit=hlfir %s -o - | abies-opt --trap-exceptions=exceptions=1 | FileCheck %s

! CHECK-LABEL: @_QPprocedure(
! CHECK-NOT: abies_trap_exceptions
! CHECK: return
subroutine procedure
end

! CHECK-LABEL: @_QQmain(
! CHECK: call @abies_trap_exceptions
end
