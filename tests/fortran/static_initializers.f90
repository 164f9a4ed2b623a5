! Initial values of every form become C initializers.
module initial
  use iso_c_binding
  implicit none
  type empty
  end type
  type hollow
    integer :: none(0)
    character(0) :: blank
    type(empty) :: nothing(3)
    integer(1) :: tag = 5
    real(8) :: after(0, 2)
  end type
  type, extends(empty) :: filled
    integer :: n = 3
  end type
  type matrix(k, n)
    integer, kind :: k = 4, n = 2
    real(k) :: cell(n, n) = k
  end type
  integer, target :: numbers(2:7) = [2, 3, 5, 7, 11, 13]
  character(6), target :: word = 'spruce'
  type node
    integer :: id = -1
    type(node), pointer :: next => null()
    integer, pointer :: some(:) => numbers(7:2:-2)
    procedure(twice), pointer, nopass :: action => twice
    real, allocatable :: owned(:, :)
    class(*), pointer :: anything => null()
    type(c_ptr) :: address = c_null_ptr
    character(2, 4) :: wide = 4_'a' // char(1000, 4)
    complex(8) :: z(2) = [(1, -1), (0.5, 2)]
    logical(1) :: flags(3) = [.true., .false., .true.]
  end type
  type(node), target :: last = node(id=9), ring(3)
  type(node) :: first = node(id=1, next=last)
  type(node), pointer :: middle => ring(2)
  integer, pointer :: element => numbers(4), component => last%id, whole(:) => numbers
  character(3), pointer :: part => word(2:4)
  character(:), pointer :: deferred => word(3:)
  complex(8), pointer :: inner(:) => ring(3)%z
  integer, pointer :: ids(:) => ring%id
  procedure(twice), pointer :: doubling => twice
  type(hollow) :: hollows(2)
  type(empty) :: nobody = empty()
  type(matrix(8, 3)) :: big
  type(matrix) :: small = matrix(4, 2)(reshape([1, 2, 3, 4], [2, 2]))
  character(2) :: table(2, 2) = reshape(['ab', 'c ', '  ', 'de'], [2, 2])
contains
  integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end function

  subroutine reset(x)
    type(node), intent(out) :: x(:)
  end subroutine

  type(empty) function make_empty(e)
    type(empty), value :: e
    make_empty = e
  end function
end module

program static_initializers
  use initial
  implicit none
  type(hollow), allocatable :: more(:)
  class(empty), allocatable :: any_empty(:)

  if (first%next%id /= 9 .or. associated(last%next) .or. allocated(first%owned)) error stop 1
  if (any(ring(1)%some /= [13, 7, 3]) .or. ring(1)%action(4) /= 8 .or. doubling(5) /= 10) &
    error stop 2
  if (ichar(ring(3)%wide(2:2)) /= 1000 .or. c_associated(ring(1)%address)) error stop 3
  if (count(last%flags) /= 2 .or. associated(last%anything)) error stop 4
  if (element /= 5 .or. component /= 9 .or. lbound(whole, 1) /= 2) error stop 5
  if (part /= 'pru' .or. deferred /= 'ruce' .or. len(deferred) /= 4) error stop 6
  middle%id = 4
  if (any(ids /= [-1, 4, -1]) .or. inner(2) /= (0.5, 2)) error stop 7
  allocate (middle%owned(2, 2))
  call reset(ring)
  if (middle%id /= -1 .or. allocated(middle%owned)) error stop 8
  if (any(hollows%tag /= 5) .or. size(hollows(2)%after) /= 0) error stop 9
  hollows(2)%tag = 6
  more = [hollows, hollows(2)]
  if (any(more%tag /= [5, 6, 6]) .or. len(more(1)%blank) /= 0) error stop 10
  nobody = make_empty(nobody)
  allocate (any_empty(4), source=nobody)
  if (size(any_empty) /= 4 .or. storage_size(nobody) /= 0) error stop 11
  any_empty = [filled(), filled(4)]
  select type (any_empty)
  type is (filled)
    if (any(any_empty%n /= [3, 4])) error stop 12
  class default
    error stop 13
  end select
  if (sum(big%cell) /= 72 .or. kind(big%cell) /= 8 .or. small%cell(1, 2) /= 3) error stop 14
  if (table(2, 1) /= 'c' .or. table(2, 2) /= 'de') error stop 15
  deallocate (more, any_empty)
end program
