! ALLOCATE and DEALLOCATE with their errors, default initialization, and pointer association.
program allocation
  implicit none
  integer, target, save :: anchor = 5
  type :: point
    integer :: x = 1, y(2) = [2, 3]
    integer, pointer :: p => anchor
    real, allocatable :: data(:)
  end type
  type :: shape
    type(point) :: corners(3)
    real :: padding(400)
    character(4) :: name = 'none'
  end type
  type(shape), allocatable :: shapes(:)
  class(point), allocatable :: a(:, :), b(:, :)
  class(*), allocatable :: anything(:)
  class(*), pointer :: view(:, :), whole(:)
  class(*), pointer :: outer, inner
  type(shape), target :: nest
  integer, pointer :: p(:), q(:)
  real, allocatable :: r(:, :)
  character(:), allocatable :: words(:)
  character(80) :: message
  integer :: status
  integer(8) :: vast

  allocate(shapes(3))
  if (any(shapes%name /= 'none') .or. any(shapes(3)%corners(3)%y /= [2, 3])) error stop 1
  if (shapes(2)%corners(2)%p /= 5 .or. allocated(shapes(3)%corners(1)%data)) error stop 2

  allocate(a(0:1, 3))
  a(1, 3)%data = [7.]
  a(1, 3)%x = 8
  allocate(b, source=a)
  if (any(lbound(b) /= [0, 1]) .or. any(b(1, 3)%data /= 7.)) error stop 3
  deallocate(b)
  allocate(b, mold=a)
  if (b(1, 3)%x /= 1 .or. allocated(b(1, 3)%data)) error stop 4

  allocate(a(5, 5), stat=status, errmsg=message)
  if (status == 0 .or. size(a) /= 6 .or. message /= 'Base address is not null') error stop 5
  deallocate(r, stat=status, errmsg=message)
  if (status == 0 .or. message /= 'Base address is null') error stop 6
  vast = 2_8**32
  allocate(r(vast, vast), stat=status)
  if (status == 0 .or. allocated(r)) error stop 7
  allocate(r(5:4, 3), stat=status)
  if (status /= 0 .or. size(r) /= 0) error stop 8

  allocate(words, mold=shapes(::2)%name)
  if (size(words) /= 2 .or. len(words) /= 4) error stop 15
  allocate(character(3) :: anything(2))
  if (storage_size(anything) /= 24) error stop 9
  deallocate(anything)
  allocate(point :: anything(2))
  if (.not. same_type_as(anything, a)) error stop 10

  allocate(p(6), source=0)
  q => p(1:2)
  deallocate(q, stat=status)
  if (status == 0 .or. associated(q, p) .or. .not. associated(q, p(1:2))) error stop 11
  p = [1, 2, 3, 4, 5, 6]
  whole => p
  view(0:1, 1:3) => whole
  select type (view)
  type is (integer)
    if (view(1, 2) /= 4) error stop 12
  class default
    error stop 13
  end select
  q => p
  deallocate(q, stat=status)
  if (status /= 0 .or. associated(q)) error stop 14
  outer => nest
  inner => nest%corners(1)
  if (associated(outer, inner)) error stop 16
end program
