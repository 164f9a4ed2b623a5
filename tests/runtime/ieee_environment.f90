! Exception flags, and saving and restoring them with the rounding mode.
! UNSUPPORTED: wasm32
program ieee_environment
  use ieee_arithmetic
  implicit none
  type(ieee_status_type) :: saved
  type(ieee_round_type) :: mode
  logical :: raised(3), gradual
  real(8), volatile :: x, y

  call ieee_set_flag(ieee_all, .false.)
  x = 0
  y = 1 / x
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised .neqv. [.false., .true., .false.])) error stop 1

  call ieee_get_status(saved)
  call ieee_set_flag(ieee_divide_by_zero, .false.)
  call ieee_set_flag(ieee_invalid, .true.)
  call ieee_set_rounding_mode(ieee_up)
  x = 1
  y = x + 1d-30
  if (y == 1) error stop 2
  call ieee_set_status(saved)
  call ieee_get_flag(ieee_usual, raised)
  call ieee_get_rounding_mode(mode)
  if (any(raised .neqv. [.false., .true., .false.]) .or. mode /= ieee_nearest) error stop 3
  call ieee_get_underflow_mode(gradual)
  if (.not. gradual) error stop 4
end program
