! Intrinsic assignment calls the type-bound assignments of components, at any depth.
module counted
  implicit none
  type :: counter
    integer :: value = 0, assignments = 0
  contains
    procedure :: assign
    generic :: assignment(=) => assign
  end type
  type, extends(counter) :: doubler
  contains
    procedure :: assign => assign_double
  end type
  type :: inner
    type(counter) :: pair(2)
  end type
  type :: outer
    integer :: before = 0
    type(counter) :: direct
    type(inner), allocatable :: nested
    class(counter), allocatable :: dynamic
    integer :: after = 0
  end type
contains
  elemental subroutine assign(to, from)
    class(counter), intent(inout) :: to
    class(counter), intent(in) :: from
    to%value = from%value
    to%assignments = to%assignments + 1
  end subroutine
  elemental subroutine assign_double(to, from)
    class(doubler), intent(inout) :: to
    class(counter), intent(in) :: from
    to%value = 2 * from%value
  end subroutine
end module

program defined_assignment
  use counted
  implicit none
  type(outer) :: a, b
  type(outer), allocatable :: c
  a%before = 1
  a%after = 2
  a%direct%value = 3
  allocate(a%nested)
  a%nested%pair%value = [4, 5]
  a%nested%pair%assignments = 50
  allocate(doubler :: a%dynamic)
  a%dynamic%value = 6

  b = a
  b = a
  if (b%before /= 1 .or. b%after /= 2) error stop 1
  if (b%direct%value /= 3 .or. b%direct%assignments /= 2) error stop 2
  ! An allocatable component is allocated afresh each time.
  if (any(b%nested%pair%value /= [4, 5]) .or. any(b%nested%pair%assignments /= 1)) error stop 3
  if (b%dynamic%value /= 12) error stop 4

  c = a
  if (c%direct%assignments /= 1 .or. c%dynamic%value /= 12) error stop 5
  deallocate(c)
  allocate(c, source=a)
  if (c%direct%assignments /= 0 .or. c%dynamic%value /= 6) error stop 6
end program
