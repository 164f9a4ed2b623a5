! A constant is classified in its own kind, though default real cannot hold it.
! REQUIRES: plugin
use ieee_arithmetic
real(8), volatile :: x(3) = [huge(1d0), 1d-40, tiny(1d0)/4]
if (.not. ieee_is_normal(huge(1d0))) error stop 1
if (.not. ieee_is_normal(1d-40)) error stop 2
if (ieee_is_normal(tiny(1d0)/4)) error stop 3
if (any(ieee_is_normal(x) .neqv. [.true., .true., .false.])) error stop 4
if (.not. ieee_is_negative(-1d-300) .or. .not. ieee_is_finite(1d300)) error stop 5
end
