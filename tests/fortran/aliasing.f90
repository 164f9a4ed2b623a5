! Where Fortran allows two names for one place, the C promises nothing else.
module places
  use iso_c_binding
  implicit none
  type record
    integer :: a(3) = 1
    real(8) :: b = 0
  end type
  type(record), target :: global
contains
  subroutine target_argument(x)
    integer, intent(in), target :: x(:)
    if (x(1) /= 1) error stop 1
    global%a(1) = 99
    if (x(1) /= 99) error stop 2
  end subroutine

  subroutine pointer_argument(p)
    integer, pointer, intent(in) :: p(:)
    p(1) = 1
    global%a(1) = global%a(1) + 1
    if (p(1) /= 2) error stop 3
  end subroutine

  subroutine polymorphic_argument(x, y)
    class(record), target :: x
    type(record), pointer :: y
    x%b = 1
    y%b = 2
    if (x%b /= 2) error stop 4
  end subroutine

  subroutine through_address(address)
    type(c_ptr), value :: address
    integer, pointer :: bits
    call c_f_pointer(address, bits)
    bits = 1073741824
  end subroutine

  recursive subroutine saved(n, digits)
    integer, value :: n
    integer :: digits, mine
    integer, save :: depth = 0
    mine = depth
    depth = depth + 1
    if (n > 0) call saved(n - 1, digits)
    digits = digits * 10 + mine
  end subroutine
end module

program aliasing
  use places
  implicit none
  integer, pointer :: list(:)
  type(record), pointer :: whole
  real, target :: x
  integer :: digits

  call target_argument(global%a)
  list => global%a
  call pointer_argument(list)
  whole => global
  call polymorphic_argument(global, whole)
  x = 1
  call through_address(c_loc(x))
  if (x /= 2) error stop 5
  digits = 0
  call saved(3, digits)
  if (digits /= 3210) error stop 6
  call lifetimes()
  call namelist_group()
contains
  ! A variable that is first set inside a construct outlives it.
  subroutine lifetimes()
    integer :: i, carried
    integer, target :: inner
    integer, pointer :: kept
    do i = 1, 3
      if (i == 1) carried = 10
      carried = carried + 1
      if (i > 1) then
        inner = i
        kept => inner
      end if
    end do
    if (carried /= 13 .or. kept /= 3) error stop 7
  end subroutine

  subroutine namelist_group()
    integer :: n, before
    character :: letter
    character(30) :: line
    namelist /group/ n, letter
    n = 1
    letter = 'a'
    before = n
    line = "&group n=5, letter='z' /"
    read (line, nml=group)
    if (n /= 5 .or. before /= 1 .or. letter /= 'z') error stop 8
  end subroutine
end program
