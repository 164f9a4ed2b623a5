module shapes
  implicit none
  type :: base
    integer :: id
  end type
  type, extends(base) :: child
    real(8) :: weight
  end type
  integer :: calls = 0
contains
  subroutine expect_children(objects)
    class(base), intent(in) :: objects(:)
    if (any(objects%id /= [1, 2, 3])) error stop 1
    if (storage_size(objects) /= 128) error stop 2
    select type (objects)
    type is (child)
      if (any(objects%weight /= [10, 20, 30])) error stop 3
      calls = calls + 1
    end select
  end subroutine
end module

program main
  use shapes
  implicit none
  interface
    subroutine as_array(first)
      import :: base
      class(base) :: first
    end subroutine
  end interface
  type(child), target :: children(3) = [child(1, 10), child(2, 20), child(3, 30)]
  call as_array(children(1))
  if (calls /= 2) error stop 4
end program
