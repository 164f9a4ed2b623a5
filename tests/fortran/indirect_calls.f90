! Every way of calling through a pointer. tests/driver/sanitizers.test checks the calls' types too.
module shapes
  implicit none
  integer :: finalized = 0
  type :: shape
  contains
    procedure :: area
    procedure :: copy
    generic :: assignment(=) => copy
    procedure :: show
    generic :: write(formatted) => show
  end type
  type, extends(shape) :: square
    real :: side = 2
  contains
    procedure :: area => square_area
    procedure :: copy => copy_square
    final :: finish, finish_all
  end type
  type holder
    class(shape), allocatable :: item
    procedure(scale), pointer, nopass :: action => null()
  end type
  type tally
    sequence
    integer :: count
  end type
  interface write(formatted)
    module procedure show_tally
  end interface
contains
  real function area(self, factor)
    class(shape), intent(in) :: self
    real, intent(in) :: factor
    area = 0
  end function
  real function square_area(self, factor)
    class(square), intent(in) :: self
    real, intent(in) :: factor
    square_area = factor * self%side**2
  end function
  subroutine copy(to, from)
    class(shape), intent(inout) :: to
    class(shape), intent(in) :: from
    error stop 'the overriding assignment was not called'
  end subroutine
  subroutine copy_square(to, from)
    class(square), intent(inout) :: to
    class(shape), intent(in) :: from
    to%side = from%area(1.0)
  end subroutine
  subroutine finish(self)
    type(square), intent(inout) :: self
    finalized = finalized + 1
  end subroutine
  subroutine finish_all(self)
    type(square), intent(inout) :: self(:)
    finalized = finalized + 10 * size(self)
  end subroutine
  subroutine show(self, unit, iotype, v_list, iostat, iomsg)
    class(shape), intent(in) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '(f3.1)', iostat=iostat) self%area(1.0)
  end subroutine
  subroutine show_tally(self, unit, iotype, v_list, iostat, iomsg)
    type(tally), intent(in) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '(i2)', iostat=iostat) self%count
  end subroutine
  subroutine scale(x, factor, label)
    real, intent(inout) :: x
    real, intent(in) :: factor
    character(*), intent(in) :: label
    x = x * factor + len(label)
  end subroutine
  pure type(tally) function add_tallies(a, b)
    type(tally), intent(in) :: a, b
    add_tallies%count = a%count + b%count
  end function
  pure integer function multiply(a, b)
    integer, intent(in) :: a, b
    multiply = a * b
  end function
  real(8) function at_two(f)
    real(8), external :: f
    at_two = f(2d0)
  end function
end module

program indirect_calls
  use shapes
  type(holder) :: first, second
  type(square), allocatable :: one, many(:)
  type(tally) :: total
  character(8) :: text
  real :: x
  allocate (square :: first%item)
  if (first%item%area(3.0) /= 12) error stop 1
  second = first
  if (second%item%area(1.0) /= 16) error stop 2
  x = 2
  first%action => scale
  call first%action(x, 4.0, 'abc')
  if (x /= 11 .or. .not. associated(first%action, scale)) error stop 3
  allocate (one, many(3))
  finalized = 0
  deallocate (one, many)
  if (finalized /= 31) error stop 4
  total = reduce([tally(5), tally(7)], add_tallies)
  write (text, '(dt, dt)') first%item, total
  if (text /= '4.012' .or. reduce([2, 3, 4], multiply) /= 24) error stop 5
  call use_host(3d0)
  deallocate (first%item, second%item)
end program

subroutine use_host(offset)
  use shapes
  real(8) :: offset
  if (at_two(shifted) /= 5) error stop 6
contains
  real(8) function shifted(x)
    real(8), intent(in) :: x
    shifted = x + offset
  end function
end subroutine
