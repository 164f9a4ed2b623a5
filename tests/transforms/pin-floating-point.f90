! RUN: abies --emit=hlfir %s -o - | abies-opt --pin-floating-point | FileCheck %s

! CHECK-LABEL: @_QPobserves(
! CHECK: fir.call @abies_pin_
subroutine observes(x, overflowed)
  use ieee_exceptions
  logical :: overflowed
  x = x * x
  call ieee_get_flag(ieee_overflow, overflowed)
end

! CHECK-LABEL: @_QPplain(
! CHECK-NOT: abies_pin_
! CHECK: return
subroutine plain(x)
  x = x * x
end
