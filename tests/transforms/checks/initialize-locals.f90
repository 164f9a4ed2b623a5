! RUN: abies --emit=hlfir %s -o - | abies-opt --initialize-locals=integer=77 | FileCheck %s

! CHECK-LABEL: @_QPlocal(
! CHECK: arith.constant 77
subroutine local
  call take(i)
end

! CHECK-LABEL: @_QPothers(
! CHECK-NOT: 77
! CHECK: return
subroutine others(i)
  common j
  call take(i, j, x)
end
