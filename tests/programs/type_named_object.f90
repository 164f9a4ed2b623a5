! The names of a type and of its bindings meet those in the macros of the C.
module objects
  type object
    integer :: n = 3
  contains
    procedure :: addendum, type_info
  end type
contains
  integer function addendum(self)
    class(object), intent(in) :: self
    addendum = self%n
  end function
  integer function type_info(self)
    class(object), intent(in) :: self
    type_info = 2*self%addendum()
  end function
end module

use objects
class(object), allocatable :: x
allocate (x)
if (x%type_info() /= 6) stop 1
end
