! A polymorphic component is assigned by its declared type's procedure, even if that type is abstract.
module shapes
  implicit none
  type, abstract :: counted
    integer :: copies = 0
  contains
    procedure :: count
    generic :: assignment(=) => count
  end type
  type, extends(counted) :: leaf
  end type
  type, abstract :: plain
    integer :: copies = 0
  end type
  type, extends(plain) :: own
  contains
    procedure :: count_own
    generic :: assignment(=) => count_own
  end type
  type :: holder
    class(counted), allocatable :: a
    class(plain), allocatable :: b
  end type
contains
  subroutine count(to, from)
    class(counted), intent(inout) :: to
    class(counted), intent(in) :: from
    to%copies = from%copies + 1
  end subroutine

  subroutine count_own(to, from)
    class(own), intent(inout) :: to
    class(own), intent(in) :: from
    to%copies = from%copies + 1
  end subroutine
end module

program abstract_assignment
  use shapes
  implicit none
  type(holder) :: x, y
  allocate (leaf :: x%a)
  allocate (own :: x%b)
  y = x
  if (y%a%copies /= 1 .or. y%b%copies /= 0) error stop
end program
