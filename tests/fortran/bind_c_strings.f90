! BIND(C) passes a string as its address alone. WebAssembly traps on any extra argument.
module strings
  use iso_c_binding
  implicit none
  interface
    integer(c_int) function atoi(text) bind(c)
      import
      character(kind=c_char), intent(in) :: text(*)
    end function
  end interface
  abstract interface
    integer(c_int) function reader(text) bind(c)
      import
      character(kind=c_char), intent(in) :: text(*)
    end function
  end interface
  type parser
  contains
    procedure, nopass :: parse => first_code
  end type
contains
  integer(c_int) function first_code(text) bind(c, name='')
    character(kind=c_char), intent(in) :: text(*)
    first_code = ichar(text(1)) + 1000 * len(text)
  end function

  character(kind=c_char) function either(first, count, second) bind(c)
    character(kind=c_char), intent(in) :: first
    integer(c_int), value :: count
    character(kind=c_char), intent(in), optional :: second
    either = achar(iachar(first) + count)
    if (present(second)) either = second
  end function

  integer function apply(read, text)
    procedure(reader) :: read
    character(*), intent(in) :: text
    apply = read(text // c_null_char)
  end function
end module

program bind_c_strings
  use strings
  procedure(reader), pointer :: chosen
  class(parser), allocatable :: object
  if (atoi('42' // c_null_char) /= 42) error stop 1
  if (apply(atoi, '17') /= 17 .or. apply(first_code, 'A') /= 1065) error stop 2
  chosen => atoi
  if (chosen('-5' // c_null_char) /= -5) error stop 3
  allocate (object)
  if (object%parse('B') /= 1066) error stop 4
  if (either('a', 2) /= 'c' .or. either('a', 2, 'z') /= 'z') error stop 5
end program
