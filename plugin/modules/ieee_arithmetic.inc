! Fortran 2023, clause 17.
module ieee_arithmetic
  use __fortran_ieee_exceptions
  use __fortran_builtins, only: ieee_fma => __builtin_fma, ieee_scalb => scale, &
    ieee_away => __builtin_ieee_away, &
    ieee_down => __builtin_ieee_down, &
    ieee_int => __builtin_ieee_int, &
    ieee_is_nan => __builtin_ieee_is_nan, &
    ieee_is_negative => __builtin_ieee_is_negative, &
    ieee_nearest => __builtin_ieee_nearest, &
    ieee_next_after => __builtin_ieee_next_after, &
    ieee_next_down => __builtin_ieee_next_down, &
    ieee_next_up => __builtin_ieee_next_up, &
    ieee_other => __builtin_ieee_other, &
    ieee_real => __builtin_ieee_real, &
    ieee_round_type => __builtin_ieee_round_type, &
    ieee_selected_real_kind => __builtin_ieee_selected_real_kind, &
    ieee_support_datatype => __builtin_ieee_support_datatype, &
    ieee_support_denormal => __builtin_ieee_support_denormal, &
    ieee_support_divide => __builtin_ieee_support_divide, &
    ieee_support_inf => __builtin_ieee_support_inf, &
    ieee_support_io => __builtin_ieee_support_io, &
    ieee_support_nan => __builtin_ieee_support_nan, &
    ieee_support_rounding => __builtin_ieee_support_rounding, &
    ieee_support_sqrt => __builtin_ieee_support_sqrt, &
    ieee_support_standard => __builtin_ieee_support_standard, &
    ieee_support_subnormal => __builtin_ieee_support_subnormal, &
    ieee_support_underflow_control => __builtin_ieee_support_underflow_control, &
    ieee_to_zero => __builtin_ieee_to_zero, &
    ieee_up => __builtin_ieee_up
  implicit none
  private :: ieee_class_eq, ieee_class_ne, ieee_round_eq, ieee_round_ne
  private :: ieee_class_0, ieee_is_finite_0, ieee_is_normal_0, ieee_signbit_0, ieee_unordered_0
  private :: ieee_get_rounding_mode_0, ieee_get_rounding_mode_1, ieee_get_underflow_mode_0
  private :: ieee_set_rounding_mode_0, ieee_set_rounding_mode_1, ieee_set_underflow_mode_0

  type :: ieee_class_type
    integer(1), private :: which = 0
  end type
  type(ieee_class_type), parameter :: &
    ieee_signaling_nan = ieee_class_type(1), &
    ieee_quiet_nan = ieee_class_type(2), &
    ieee_negative_inf = ieee_class_type(3), &
    ieee_negative_normal = ieee_class_type(4), &
    ieee_negative_subnormal = ieee_class_type(5), &
    ieee_negative_zero = ieee_class_type(6), &
    ieee_positive_zero = ieee_class_type(7), &
    ieee_positive_subnormal = ieee_class_type(8), &
    ieee_positive_normal = ieee_class_type(9), &
    ieee_positive_inf = ieee_class_type(10), &
    ieee_other_value = ieee_class_type(11), &
    ieee_negative_denormal = ieee_negative_subnormal, &
    ieee_positive_denormal = ieee_positive_subnormal

  interface operator(==)
    elemental logical function ieee_class_eq(x, y)
      import
      type(ieee_class_type), intent(in) :: x, y
    end function
    elemental logical function ieee_round_eq(x, y)
      import
      type(ieee_round_type), intent(in) :: x, y
    end function
  end interface

  interface operator(/=)
    elemental logical function ieee_class_ne(x, y)
      import
      type(ieee_class_type), intent(in) :: x, y
    end function
    elemental logical function ieee_round_ne(x, y)
      import
      type(ieee_round_type), intent(in) :: x, y
    end function
  end interface

  interface ieee_class
    elemental type(ieee_class_type) function ieee_class_0(x)
      import
      real, intent(in) :: x
      !dir$ ignore_tkr(k) x
    end function
  end interface

  interface ieee_is_finite
    elemental logical function ieee_is_finite_0(x)
      real, intent(in) :: x
      !dir$ ignore_tkr(k) x
    end function
  end interface

  ! Not flang's builtin, which rounds a constant argument to default real first.
  interface ieee_is_normal
    elemental logical function ieee_is_normal_0(x)
      real, intent(in) :: x
      !dir$ ignore_tkr(k) x
    end function
  end interface

  interface ieee_signbit
    elemental logical function ieee_signbit_0(x)
      real, intent(in) :: x
      !dir$ ignore_tkr(k) x
    end function
  end interface

  interface ieee_unordered
    elemental logical function ieee_unordered_0(x, y)
      real, intent(in) :: x, y
      !dir$ ignore_tkr(k) x, (k) y
    end function
  end interface

  interface ieee_get_rounding_mode
    subroutine ieee_get_rounding_mode_0(round_value)
      import
      type(ieee_round_type), intent(out) :: round_value
    end subroutine
    subroutine ieee_get_rounding_mode_1(round_value, radix)
      import
      type(ieee_round_type), intent(out) :: round_value
      integer, intent(in) :: radix
      !dir$ ignore_tkr(k) radix
    end subroutine
  end interface

  interface ieee_get_underflow_mode
    subroutine ieee_get_underflow_mode_0(gradual)
      logical, intent(out) :: gradual
      !dir$ ignore_tkr(k) gradual
    end subroutine
  end interface

  interface ieee_set_rounding_mode
    subroutine ieee_set_rounding_mode_0(round_value)
      import
      type(ieee_round_type), intent(in) :: round_value
    end subroutine
    subroutine ieee_set_rounding_mode_1(round_value, radix)
      import
      type(ieee_round_type), intent(in) :: round_value
      integer, intent(in) :: radix
      !dir$ ignore_tkr(k) radix
    end subroutine
  end interface

  interface ieee_set_underflow_mode
    subroutine ieee_set_underflow_mode_0(gradual)
      logical, intent(in) :: gradual
      !dir$ ignore_tkr(k) gradual
    end subroutine
  end interface

#define JOIN(name, kind) name##_k##kind
#define SPECIFIC(name, kind) JOIN(name, kind)
#define X_KIND 2
#include "ieee_of_kind.inc"
#define X_KIND 3
#include "ieee_of_kind.inc"
#define X_KIND 4
#include "ieee_of_kind.inc"
#define X_KIND 8
#include "ieee_of_kind.inc"
#if HAS_REAL10
#define X_KIND 10
#include "ieee_of_kind.inc"
#endif
#if HAS_REAL16
#define X_KIND 16
#include "ieee_of_kind.inc"
#endif
end module
