! The types and constants that flang looks up by these names, and its hidden intrinsics.
module __fortran_builtins
  implicit none

  intrinsic :: scale, sizeof
  intrinsic :: __builtin_c_f_pointer, __builtin_c_loc
  intrinsic :: __builtin_compiler_options, __builtin_compiler_version
  intrinsic :: __builtin_fma, __builtin_ieee_int, __builtin_ieee_real
  intrinsic :: __builtin_ieee_is_nan, __builtin_ieee_is_negative, __builtin_ieee_is_normal
  intrinsic :: __builtin_ieee_next_after, __builtin_ieee_next_down, __builtin_ieee_next_up
  intrinsic :: __builtin_ieee_selected_real_kind
  intrinsic :: __builtin_ieee_support_datatype, __builtin_ieee_support_denormal
  intrinsic :: __builtin_ieee_support_divide, __builtin_ieee_support_flag
  intrinsic :: __builtin_ieee_support_halting, __builtin_ieee_support_inf
  intrinsic :: __builtin_ieee_support_io, __builtin_ieee_support_nan
  intrinsic :: __builtin_ieee_support_rounding, __builtin_ieee_support_sqrt
  intrinsic :: __builtin_ieee_support_standard, __builtin_ieee_support_subnormal
  intrinsic :: __builtin_ieee_support_underflow_control

  type, bind(c) :: __builtin_c_ptr
    integer(POINTER_SIZE), private :: __address
  end type
  type, bind(c) :: __builtin_c_funptr
    integer(POINTER_SIZE), private :: __address
  end type
  type(__builtin_c_ptr), parameter :: __builtin_c_null_ptr = __builtin_c_ptr(0)
  type(__builtin_c_funptr), parameter :: __builtin_c_null_funptr = __builtin_c_funptr(0)

  integer, parameter :: __builtin_atomic_int_kind = 8, __builtin_atomic_logical_kind = 8
  type :: __builtin_event_type
    integer(8), private :: __count = -1
  end type
  type :: __builtin_lock_type
    integer(8), private :: __count = -1
  end type
  type :: __builtin_notify_type
    integer(8), private :: __count = -1
  end type
  type :: __builtin_team_type
    integer(8), private :: __id = -1
  end type

  ! flang lays a type out when an object has it, and needs these laid out in any program.
  type, private :: objects
    type(__builtin_c_ptr) :: data
    type(__builtin_c_funptr) :: code
    type(__builtin_event_type) :: event
    type(__builtin_lock_type) :: lock
    type(__builtin_team_type) :: team
  end type

  type :: __builtin_ieee_flag_type
    integer(1), private :: flag = 0
  end type
  type(__builtin_ieee_flag_type), parameter :: &
    __builtin_ieee_invalid = __builtin_ieee_flag_type(1), &
    __builtin_ieee_denorm = __builtin_ieee_flag_type(2), &
    __builtin_ieee_divide_by_zero = __builtin_ieee_flag_type(4), &
    __builtin_ieee_overflow = __builtin_ieee_flag_type(8), &
    __builtin_ieee_underflow = __builtin_ieee_flag_type(16), &
    __builtin_ieee_inexact = __builtin_ieee_flag_type(32)

  ! The values of C's FLT_ROUNDS.
  type :: __builtin_ieee_round_type
    integer(1), private :: mode = 0
  end type
  type(__builtin_ieee_round_type), parameter :: &
    __builtin_ieee_to_zero = __builtin_ieee_round_type(0), &
    __builtin_ieee_nearest = __builtin_ieee_round_type(1), &
    __builtin_ieee_up = __builtin_ieee_round_type(2), &
    __builtin_ieee_down = __builtin_ieee_round_type(3), &
    __builtin_ieee_away = __builtin_ieee_round_type(4), &
    __builtin_ieee_other = __builtin_ieee_round_type(5)

  interface
    pure type(__builtin_c_funptr) function __builtin_c_funloc(x)
      import
      procedure() :: x
    end function
  end interface

  interface __builtin_c_associated
    pure logical function c_associated_c_ptr(c_ptr_1, c_ptr_2)
      import
      type(__builtin_c_ptr), intent(in) :: c_ptr_1
      type(__builtin_c_ptr), intent(in), optional :: c_ptr_2
    end function
    pure logical function c_associated_c_funptr(c_ptr_1, c_ptr_2)
      import
      type(__builtin_c_funptr), intent(in) :: c_ptr_1
      type(__builtin_c_funptr), intent(in), optional :: c_ptr_2
    end function
  end interface

  interface operator(==)
    elemental logical function __builtin_c_ptr_eq(x, y)
      import
      type(__builtin_c_ptr), intent(in) :: x, y
    end function
  end interface

  interface operator(/=)
    elemental logical function __builtin_c_ptr_ne(x, y)
      import
      type(__builtin_c_ptr), intent(in) :: x, y
    end function
  end interface
end module
