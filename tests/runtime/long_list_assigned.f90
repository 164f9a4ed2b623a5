! Assignment of a long list whose nodes have a defined assignment, directly or through a component.
module lists
  implicit none
  integer :: assigned = 0
  type :: item
    integer :: value = 0
  contains
    procedure :: set
    generic :: assignment(=) => set
  end type
  type :: link
    class(*), allocatable :: to
  end type
  type :: node
    type(node), allocatable :: next
    type(item) :: item
  end type
  type :: wrapped
    type(link) :: links(1)
    type(item) :: item
  end type
contains
  impure elemental subroutine set(a, b)
    class(item), intent(inout) :: a
    type(item), intent(in) :: b
    a%value = b%value + 1
    assigned = assigned + 1
  end subroutine
end module

program long_list_assigned
  use lists
  implicit none
  integer, parameter :: length = 100000
  type(node), allocatable, target :: list, head, copy
  type(node), pointer :: at
  type(wrapped) :: chain, twin
  type(wrapped), allocatable :: fresh
  integer :: i, pass
  do i = 1, length
    allocate (head, fresh)
    head%item%value = i
    call move_alloc(list, head%next)
    call move_alloc(head, list)
    call move_alloc(chain%links(1)%to, fresh%links(1)%to)
    call move_alloc(fresh, chain%links(1)%to)
  end do
  do pass = 1, 2
    assigned = 0
    copy = list
    if (assigned /= length) error stop 1
    at => copy
    do i = length, 2, -1
      if (at%item%value /= i + 1) error stop 2
      at => at%next
    end do
    if (allocated(at%next)) error stop 3
  end do
  assigned = 0
  twin = chain
  if (assigned /= length + 1) error stop 4
end program
