! Saved modes are the runtime's own, since no C library's fit flang's layout on every target.
program ieee_modes
  use ieee_arithmetic
  implicit none
  type(ieee_modes_type) :: saved
  type(ieee_round_type) :: mode
  call ieee_get_modes(saved)
  if (ieee_support_rounding(ieee_up)) call ieee_set_rounding_mode(ieee_up)
  call ieee_set_modes(saved)
  call ieee_get_rounding_mode(mode)
  if (mode /= ieee_nearest) error stop 1
end program
