! RUN: abies --emit=hlfir %s -o - | abies-opt --expand-string-intrinsics | FileCheck %s

! CHECK-LABEL: @_QPscalars(
! CHECK-NOT: @_FortranAAdjustl(
! CHECK: hlfir.char_trim
! CHECK: hlfir.set_length
! CHECK: @_FortranAScan1(
subroutine scalars(a, b, k)
  character(*) :: a, b
  a = trim(adjustl(b))
  b = adjustl(a)
  k = scan(a, b, kind=8)
end

! CHECK-LABEL: @_QPwide(
! CHECK: @_FortranAAdjustl(
subroutine wide(a)
  character(kind=4, len=*) :: a
  a = adjustl(a)
end
