! Fortran 2018, clause 18.2, and the kinds for UNSIGNED and 128 bits that gfortran and flang add.
module iso_c_binding
  use __fortran_builtins, only: c_ptr => __builtin_c_ptr, c_null_ptr => __builtin_c_null_ptr, &
    c_funptr => __builtin_c_funptr, c_null_funptr => __builtin_c_null_funptr, &
    c_associated => __builtin_c_associated, c_f_pointer => __builtin_c_f_pointer, &
    c_funloc => __builtin_c_funloc, c_loc => __builtin_c_loc, c_sizeof => sizeof, &
    operator(==), operator(/=)
  implicit none
  intrinsic :: achar, merge
  private :: achar, merge

  integer, parameter :: c_signed_char = 1, c_short = 2, c_int = 4, c_long = LONG_SIZE
  integer, parameter :: c_long_long = 8, c_intmax_t = 8
  integer, parameter :: c_size_t = POINTER_SIZE, c_intptr_t = POINTER_SIZE
  integer, parameter :: c_ptrdiff_t = POINTER_SIZE
  integer, parameter :: c_int8_t = 1, c_int_least8_t = 1, c_int_fast8_t = 1
  integer, parameter :: c_int16_t = 2, c_int_least16_t = 2, c_int_fast16_t = FAST16_SIZE
  integer, parameter :: c_int32_t = 4, c_int_least32_t = 4, c_int_fast32_t = FAST32_SIZE
  integer, parameter :: c_int64_t = 8, c_int_least64_t = 8, c_int_fast64_t = 8
  integer, parameter :: c_int128_t = merge(16, -2, HAS_INTEGER16 == 1)
  integer, parameter :: c_int_least128_t = c_int128_t, c_int_fast128_t = c_int128_t

  integer, parameter :: c_unsigned_char = 1, c_unsigned_short = 2, c_unsigned = 4
  integer, parameter :: c_unsigned_long = c_long, c_unsigned_long_long = 8, c_uintmax_t = 8
  integer, parameter :: c_uint8_t = 1, c_uint_least8_t = 1, c_uint_fast8_t = 1
  integer, parameter :: c_uint16_t = 2, c_uint_least16_t = 2, c_uint_fast16_t = c_int_fast16_t
  integer, parameter :: c_uint32_t = 4, c_uint_least32_t = 4, c_uint_fast32_t = c_int_fast32_t
  integer, parameter :: c_uint64_t = 8, c_uint_least64_t = 8, c_uint_fast64_t = 8
  integer, parameter :: c_uint128_t = c_int128_t
  integer, parameter :: c_uint_least128_t = c_int128_t, c_uint_fast128_t = c_int128_t

  integer, parameter :: c_float = 4, c_float_complex = c_float
  integer, parameter :: c_double = 8, c_double_complex = c_double
  integer, parameter :: c_long_double = LONG_DOUBLE_KIND, c_long_double_complex = c_long_double
  integer, parameter :: c_float128 = merge(16, -4, HAS_REAL16 == 1), c_float128_complex = c_float128

  integer, parameter :: c_bool = 1, c_char = 1
  character, parameter :: c_null_char = achar(0), c_alert = achar(7), c_backspace = achar(8)
  character, parameter :: c_horizontal_tab = achar(9), c_new_line = achar(10)
  character, parameter :: c_vertical_tab = achar(11), c_form_feed = achar(12)
  character, parameter :: c_carriage_return = achar(13)

  interface c_f_procpointer
    subroutine c_f_procpointer(cptr, fptr)
      import
      type(c_funptr), intent(in) :: cptr
      procedure(), pointer, intent(out) :: fptr
    end subroutine
  end interface
end module
