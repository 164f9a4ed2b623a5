! A pointer argument follows its actual argument when that is re-associated by another name.
module lists
  implicit none
  type node
    integer :: value
    type(node), pointer :: next => null()
  end type
  type(node), pointer :: head
  integer, pointer :: window(:)
  integer, target :: numbers(4) = [1, 2, 3, 4]
contains
  subroutine drop_first
    head => head%next
    window => numbers(3:)
  end subroutine

  integer function by_call(p, a)
    type(node), pointer :: p
    integer, pointer :: a(:)
    by_call = p%value + a(1)
    call drop_first
    by_call = 100*by_call + p%value + a(1)
  end function

  integer function directly(p)
    type(node), pointer :: p
    directly = p%value
    head => head%next
    directly = 100*directly + p%value
  end function

  integer function by_link(p, owner)
    type(node), pointer :: p, owner
    by_link = p%value
    owner%next => owner
    by_link = 100*by_link + p%value
  end function
end module

program pointer_under_two_names
  use lists
  type(node), target :: nodes(4)
  integer :: i
  nodes%value = [10, 20, 30, 40]
  do i = 1, 3
    nodes(i)%next => nodes(i + 1)
  end do
  head => nodes(1)
  window => numbers
  if (by_call(head, window) /= 1123) stop 1
  if (directly(head) /= 2030) stop 2
  if (by_link(head%next, head) /= 4030) stop 3
end program
