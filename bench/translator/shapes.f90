! Input for the benchmarks: derived types with bindings, extension and recursion.
module shapes_0
  implicit none
  type :: shape
    character(:), allocatable :: name
    real(8) :: origin(2) = 0
  contains
    procedure :: area => no_area
  end type
  type, extends(shape) :: polygon
    real(8), allocatable :: corners(:, :)
  contains
    procedure :: area => polygon_area
  end type
  type :: node
    class(shape), allocatable :: item
    type(node), pointer :: next => null()
  end type
contains
  real(8) function no_area(self)
    class(shape), intent(in) :: self
    no_area = 0
  end function

  real(8) function polygon_area(self)
    class(polygon), intent(in) :: self
    associate (x => self%corners(1, :), y => self%corners(2, :))
      polygon_area = abs(sum(x * cshift(y, 1) - y * cshift(x, 1))) / 2
    end associate
  end function

  subroutine push(list, item)
    type(node), pointer, intent(inout) :: list
    class(shape), intent(in) :: item
    type(node), pointer :: head
    allocate (head)
    head%item = item
    head%next => list
    list => head
  end subroutine

  recursive subroutine report(list)
    type(node), pointer, intent(in) :: list
    if (.not. associated(list)) return
    select type (item => list%item)
    type is (polygon)
      print *, item%name, size(item%corners, 2), item%area()
    class default
      print *, item%name, item%origin
    end select
    call report(list%next)
  end subroutine
end module
