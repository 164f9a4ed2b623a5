! Kinds and IEEE support are the target's, as its C library shows.
! REQUIRES: plugin
program target_kinds
  use iso_c_binding, bytes_of => c_sizeof
  use ieee_arithmetic
  implicit none
  interface
    integer(c_size_t) function strlen(text) bind(c)
      import
      character(kind=c_char) :: text(*)
    end function
    integer(c_long) function strtol(text, rest, base) bind(c)
      import
      character(kind=c_char) :: text(*)
      type(c_ptr) :: rest
      integer(c_int), value :: base
    end function
    type(c_ptr) function malloc(size) bind(c)
      import
      integer(c_size_t), value :: size
    end function
    subroutine free(address) bind(c)
      import
      type(c_ptr), value :: address
    end subroutine
  end interface
  integer, parameter :: wide = merge(selected_real_kind(18), 8, selected_real_kind(18) > 0)
  logical, parameter :: has_flags = ieee_support_flag(ieee_overflow, 1.0)
  character(32), target :: text = '99999999999999999999x'//c_null_char
  type(c_ptr) :: rest, block
  character, pointer :: letter
  real(wide) :: third
  real, volatile :: large = huge(1.0)
  logical :: raised

  if (strlen(text) /= 21) stop 1
  rest = transfer(-1_c_intptr_t, rest)
  if (strtol(text, rest, 10) /= huge(1_c_long)) stop 2
  if (.not. c_associated(rest, c_loc(text(21:21)))) stop 3
  call c_f_pointer(rest, letter)
  if (letter /= 'x' .or. bytes_of(rest) /= bytes_of(0_c_intptr_t)) stop 4
  block = malloc(bytes_of(rest))
  call free(block)

  third = 1/real(3 + command_argument_count(), wide)
  if (wide /= 8 .and. abs(3*third - 1) > 1e-18_wide) stop 5
  if (.not. any(ieee_is_finite([third]))) stop 6

  large = large*2
  call ieee_get_flag(ieee_overflow, raised)
  if (raised .neqv. has_flags) stop 7
  call ieee_set_flag(ieee_all, .false.)
end program
