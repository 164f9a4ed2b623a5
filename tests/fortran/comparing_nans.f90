! A quiet comparison raises nothing for a quiet NaN, and a search for an extreme passes NaNs over.
! UNSUPPORTED: wasm32
program comparing_nans
  use ieee_arithmetic
  implicit none
  real, volatile :: one = 1, nan
  real(8), volatile :: wide_nan
  logical :: raised
  nan = ieee_value(one, ieee_quiet_nan)
  wide_nan = nan
  call ieee_set_flag(ieee_invalid, .false.)
  if (ieee_quiet_lt(one, nan) .or. ieee_quiet_le(nan, one)) error stop 1
  if (ieee_quiet_gt(wide_nan, 1d0) .or. ieee_quiet_ge(1d0, wide_nan)) error stop 2
  if (.not. (ieee_quiet_le(one, 1.) .and. ieee_quiet_gt(one, 0.)) .or. ieee_quiet_lt(one, 1.)) &
    error stop 3
  call ieee_get_flag(ieee_invalid, raised)
  if (raised) error stop 4
  if (ieee_signaling_le(one, nan)) error stop 5
  call ieee_get_flag(ieee_invalid, raised)
  if (.not. raised) error stop 6
  call search([nan, 2., nan, 5., 5., -1., nan], [nan, nan])
contains
  subroutine search(mixed, all_nan)
    real, intent(in) :: mixed(:), all_nan(:)
    if (maxval(mixed) /= 5 .or. minval(mixed) /= -1) error stop 7
    if (maxloc(mixed, 1) /= 4 .or. minloc(mixed, 1) /= 6) error stop 8
    if (.not. ieee_is_nan(maxval(all_nan)) .or. minloc(all_nan, 1) /= 1) error stop 9
  end subroutine
end program
