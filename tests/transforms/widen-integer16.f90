! RUN: abies --emit=hlfir %s -o - 2>log | abies-opt --widen-integer16 | FileCheck %s
! RUN: count 0 <log

! CHECK-LABEL: @_QPwide(
! CHECK: math.ipowi {{.*}} : i128
! CHECK: math.round
subroutine wide(i, x)
  integer(16) :: i
  i = i**i + nint(x, 16)
end

! CHECK-LABEL: @_QPnarrow(
! CHECK: math.ipowi {{.*}} : i32
! CHECK: llvm.lround
subroutine narrow(i, j, x)
  integer(16) :: i
  i = j**j
  j = nint(x, 8)
end
