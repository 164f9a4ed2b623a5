! RUN: abies --emit=hlfir %s -o - | abies-opt --bufferize-expressions | FileCheck %s

! CHECK-LABEL: @_QPjoins(
! CHECK: fir.allocmem
! CHECK: fir.call @_QPtake
! CHECK: fir.freemem
subroutine joins(a, b)
  character(*) :: a, b
  call take(a // b)
end

! CHECK-LABEL: @_QPborrows(
! CHECK-NOT: fir.allocmem
! CHECK: return
subroutine borrows(a, b)
  character(*) :: a, b
  a = trim(b)
end
