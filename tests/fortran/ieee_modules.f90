! The IEEE modules: special values, and arithmetic that stays on its side of a change of state.
! WebAssembly has no floating-point state, and tcc cannot spell the payload of a static NaN.
! UNSUPPORTED: wasm32, tcc
program ieee_modules
  use ieee_arithmetic
  implicit none
  real, volatile :: one = 1, zero = 0, three = 3
  real(8), volatile :: big = huge(1d0)
  call special_values()
  call flags()
  call rounding()
  call operations()
contains
  subroutine special_values()
    real(8), parameter :: infinity = transfer(9218868437227405312_8, 1d0)
    real, save :: payload = transfer(2143289635, 1.0), least = transfer(1, 1.0)
    real :: nan
    nan = ieee_value(nan, ieee_quiet_nan)
    if (.not. ieee_is_nan(nan) .or. ieee_is_finite(nan) .or. .not. ieee_unordered(nan, one)) &
      error stop 1
    if (ieee_class(-zero) /= ieee_negative_zero) &
      error stop 2
    if (ieee_class(least) /= ieee_positive_subnormal .or. ieee_is_normal(nan)) error stop 3
    if (big * 2 /= infinity .or. ieee_class(-big * 2) /= ieee_negative_inf) error stop 4
    if (transfer(payload, 1) /= 2143289635) error stop 5
    if (.not. ieee_is_negative(ieee_copy_sign(three, -zero))) error stop 6
    if (ieee_max_num(nan, one) /= 1 .or. .not. ieee_is_nan(ieee_max(nan, one))) error stop 7
    if (ieee_quiet_lt(nan, one) .or. .not. ieee_quiet_ne(nan, nan)) error stop 8
  end subroutine

  subroutine flags()
    type(ieee_status_type) :: status
    logical :: raised(3)
    real, volatile :: x
    real(8), volatile :: y
    call ieee_set_flag(ieee_all, .false.)
    call ieee_get_status(status)
    x = one / zero
    call ieee_get_flag(ieee_usual, raised)
    if (any(raised .neqv. [.false., .true., .false.])) error stop 9
    call ieee_set_status(status)
    y = big * big
    x = zero / zero
    call ieee_get_flag(ieee_usual, raised)
    if (any(raised .neqv. [.true., .false., .true.])) error stop 10
    call ieee_set_flag(ieee_all, .false.)
  end subroutine

  subroutine rounding()
    type(ieee_round_type) :: mode
    real, volatile :: up, down
    call ieee_set_rounding_mode(ieee_up)
    up = one / three
    call ieee_set_rounding_mode(ieee_down)
    down = one / three
    call ieee_get_rounding_mode(mode)
    call ieee_set_rounding_mode(ieee_nearest)
    if (mode /= ieee_down .or. up /= ieee_next_up(down)) error stop 11
    if (ieee_rint(2.5 * one) /= 2 .or. ieee_rint(2.5 * one, ieee_up) /= 3) error stop 12
    if (ieee_int(-2.5 * one, ieee_down) /= -3) error stop 13
  end subroutine

  subroutine operations()
    real(8) :: near_one
    near_one = one + epsilon(near_one)
    if (ieee_fma(near_one, near_one, -(1 + 2 * epsilon(near_one))) /= epsilon(near_one)**2) &
      error stop 14
    if (ieee_rem(5 * one, three) /= -1 .or. ieee_logb(three) /= 1) error stop 15
    if (ieee_scalb(three, 2) /= 12 .or. ieee_next_after(one, three) /= 1 + epsilon(one)) &
      error stop 16
  end subroutine
end program
