! An elemental binding reads, by another name, the array that its results are assigned to. The
! standard does not allow that, but gfortran computes all the results first.
! RUN: abies -O2 %s -o program && ./program
module cells
  implicit none
  type :: cell
    integer :: value
  contains
    procedure :: with_first
  end type
  type(cell) :: row(3) = [cell(1), cell(2), cell(3)]
contains
  elemental integer function with_first(self)
    class(cell), intent(in) :: self
    with_first = self%value + row(1)%value
  end function

  subroutine update(given)
    class(cell) :: given(:)
    given%value = given%with_first()
  end subroutine
end module

use cells
call update(row)
if (any(row%value /= [2, 3, 4])) error stop
end
