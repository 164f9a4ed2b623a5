! A list linked by allocatable components is copied, finalized and freed without deep recursion.
module lists
  implicit none
  integer :: finalized = 0
  type :: node
    integer :: value
    class(node), allocatable :: next
  contains
    final :: count_node
  end type
contains
  subroutine count_node(x)
    type(node), intent(inout) :: x
    finalized = finalized + 1
  end subroutine
end module

program long_list
  use lists
  implicit none
  integer, parameter :: length = 300000
  class(node), allocatable, target :: list, head, copy
  class(node), pointer :: at
  integer :: i
  do i = 1, length
    allocate(head)
    head%value = i
    call move_alloc(list, head%next)
    call move_alloc(head, list)
  end do
  copy = list
  deallocate(list)
  if (finalized /= length) error stop 1
  at => copy
  do i = length, 2, -1
    if (at%value /= i) error stop 2
    at => at%next
  end do
  if (allocated(at%next)) error stop 3
  deallocate(copy)
end program
