! Intrinsic assignment: reallocation, overlap, deep copies, and sides that lie inside each other.
program assignment
  implicit none
  type :: bag
    integer :: id = 0
    real, allocatable :: x(:)
    character(:), allocatable :: name
    procedure(real), pointer, nopass :: f => null()
    integer :: tail = 0
  end type
  type :: node
    integer :: value = 0
    type(node), allocatable :: next
  end type
  type, extends(bag) :: labelled_bag
    class(*), allocatable :: label
  end type

  call reallocation
  call components
  call nested_sides
  call polymorphism
contains
  subroutine reallocation
    character(:), allocatable :: words(:)
    character(3), allocatable :: fixed(:)
    character(2, 4), allocatable :: wide(:)
    integer, allocatable :: a(:)
    integer :: b(-1:2), i
    b = [1, 2, 3, 4]
    a = b
    if (lbound(a, 1) /= -1 .or. any(a /= b)) error stop 1
    a = a(2:0:-1)
    if (lbound(a, 1) /= 1 .or. any(a /= [4, 3, 2])) error stop 2
    a = [(i, i=1, 0)]
    if (.not. allocated(a) .or. size(a) /= 0) error stop 3
    words = ['alpha', 'gamma']
    words = words(2:1:-1)(2:4)
    if (len(words) /= 3 .or. any(words /= ['amm', 'lph'])) error stop 4
    fixed = words(:)(1:2)
    if (len(fixed) /= 3 .or. any(fixed /= ['am ', 'lp '])) error stop 5
    wide = [4_'a', 4_'b']
    if (any(wide /= [4_'a ', 4_'b '])) error stop 6
  end subroutine

  subroutine components
    type(bag) :: a, b, row(4)
    integer :: i
    a = bag(1, [1., 2.], 'first', null(), 7)
    b = a
    a%x(1) = 9
    if (any(b%x /= [1., 2.]) .or. b%name /= 'first' .or. b%tail /= 7) error stop 10
    deallocate(a%x, a%name)
    allocate(a%x(5:6), source=3.)
    b = a
    if (lbound(b%x, 1) /= 5 .or. any(b%x /= 3.) .or. allocated(b%name)) error stop 11
    row = b
    row(2)%x = 0
    if (any(row(1)%x /= 3.)) error stop 12
    do i = 1, 4
      row(i) = bag(i, spread(real(i), 1, i))
    end do
    row(2:4) = row(1:3)
    if (any([(size(row(i)%x), i=1, 4)] /= [1, 1, 2, 3])) error stop 13
    row = row(4)
    if (any([(sum(row(i)%x), i=1, 4)] /= 9.)) error stop 14
  end subroutine

  subroutine nested_sides
    type(node), allocatable :: list
    list = node(1)
    list%next = node(2)
    list%next%next = list
    if (list%next%next%next%value /= 2 .or. allocated(list%next%next%next%next)) error stop 20
    list = list%next
    if (list%value /= 2 .or. list%next%value /= 1) error stop 21
  end subroutine

  subroutine polymorphism
    class(bag), allocatable :: a, b(:)
    class(*), allocatable :: anything
    type(bag) :: plain
    type(labelled_bag) :: labelled
    labelled%x = [4., 5.]
    labelled%label = 'tag'
    a = labelled
    labelled%label = 1
    select type (a)
    type is (labelled_bag)
      anything = a%label
    class default
      error stop 30
    end select
    select type (anything)
    type is (character(*))
      if (anything /= 'tag') error stop 31
    class default
      error stop 32
    end select
    plain = a
    if (any(plain%x /= [4., 5.])) error stop 33
    b = [plain, plain]
    b = a
    if (size(b) /= 2 .or. .not. same_type_as(b, labelled)) error stop 34
    anything = a
    if (.not. extends_type_of(anything, plain) .or. same_type_as(anything, plain)) error stop 35
    anything = 2.5
    if (extends_type_of(anything, plain)) error stop 36
  end subroutine
end program
