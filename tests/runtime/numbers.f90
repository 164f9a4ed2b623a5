! The functions of the model of real numbers, MOD and MODULO, kinds, and ranges of Bessel functions.
program numbers
  use ieee_arithmetic
  implicit none
  real(8), volatile :: x
  real, volatile :: y
  integer, volatile :: n
  character(12) :: name
  integer :: i

  x = -12
  if (exponent(x) /= 4 .or. fraction(x) /= -.75d0 .or. set_exponent(x, 1) /= -1.5d0) error stop 1
  if (spacing(x) /= 2d0**(-49) .or. rrspacing(x) /= .75d0 * 2d0**53) error stop 2
  if (scale(x, -2) /= -3 .or. nearest(x, 1.) /= x + spacing(x)) error stop 3
  if (mod(x, 5d0) /= -2 .or. modulo(x, 5d0) /= 3 .or. modulo(-x, -2.5d0) /= -.5d0) error stop 4
  x = 2d0**100
  if (mod(x, 7d0) /= 2) error stop 5
  y = 0
  if (exponent(y) /= 0 .or. spacing(y) /= tiny(y) .or. spacing(y + 1e-36) /= tiny(y)) error stop 6
  y = ieee_value(y, ieee_positive_inf)
  if (exponent(y) /= huge(0) .or. .not. ieee_is_nan(fraction(y))) error stop 7

  x = 1
  if (abs(erfc_scaled(x) - 0.42758357615580700d0) > 3d-16) error stop 10
  if (abs(erfc_scaled(100 * x) / 5.6416137829894329d-3 - 1) > 1d-15) error stop 11
  if (abs(erfc_scaled(-2 * x) / 108.94090438997797d0 - 1) > 1d-15) error stop 12
  n = 6
  x = 2.5d0
  if (any(abs(bessel_jn(1, n, x) - [(bessel_jn(i, x), i=1, n)]) > 1d-14)) error stop 13
  if (any(abs(bessel_yn(0, n, x) - [(bessel_yn(i, x), i=0, n)]) > 1d-13)) error stop 14
  if (any(bessel_jn(0, 2, x - x) /= [1, 0, 0])) error stop 15

  if (selected_int_kind(n) /= 4 .or. selected_int_kind(10 * n) /= -1) error stop 20
  if (selected_real_kind(n) /= 4 .or. selected_real_kind(n, 38) /= 8) error stop 21
  if (selected_real_kind(99 * n) /= -1 .or. selected_real_kind(r=9999 * n) /= -2) error stop 22
  if (selected_real_kind(n, radix=n) /= -5 .or. selected_logical_kind(2 * n) /= 2) error stop 23
  name = 'iso_10646'
  if (selected_char_kind(name) /= 4 .or. selected_char_kind(name(2:)) /= -1) error stop 24
end program
