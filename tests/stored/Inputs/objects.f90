! Allocatable assignment, strings, rounding and a type-bound call.
module m
  type :: t
    real, allocatable :: a(:)
  contains
    procedure :: total
  end type
contains
  integer function total(self)
    class(t), intent(in) :: self
    total = nint(sum(self%a)) + int(anint(self%a(1)))
  end function
end module
use m
class(t), allocatable :: x
real, allocatable :: b(:)
character(:), allocatable :: s
allocate (x)
x%a = [1.5, 2.25]
b = x%a*2
b = b + 1
s = 'total'//':'
print '(a,i3,2f5.1)', s, x%total(), b
end
