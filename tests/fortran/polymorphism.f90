! Bindings, SELECT TYPE, unlimited polymorphism, finalization, and defined assignment and output.
module shapes
  implicit none
  character(:), allocatable :: trace
  type, abstract :: shape
    integer :: id = 0
  contains
    procedure(measure), deferred :: area
    procedure :: name => shape_name
    procedure, pass(self) :: scaled
    procedure, nopass :: sides => no_sides
    procedure, private :: show
    generic :: operator(*) => scaled
    generic :: write(formatted) => show
  end type
  abstract interface
    elemental real function measure(self)
      import
      class(shape), intent(in) :: self
    end function
  end interface
  type, extends(shape) :: square
    real :: side = 1
  contains
    procedure :: area => square_area
    procedure, nopass :: sides => four_sides
  end type
  type, extends(square) :: tile
    character(:), allocatable :: colour
  contains
    procedure :: name => tile_name
  end type
  type guard
    character :: letter = '-'
  contains
    final :: finish_one, finish_many
  end type
  type counted
    integer :: copies = 0
  contains
    procedure :: copy
    generic :: assignment(=) => copy
  end type
  type holder
    type(counted) :: counter
    class(shape), allocatable :: content
  end type
contains
  elemental real function square_area(self)
    class(square), intent(in) :: self
    square_area = self%side**2
  end function

  function shape_name(self) result(name)
    class(shape), intent(in) :: self
    character(:), allocatable :: name
    name = 'shape' // achar(48 + self%id)
  end function

  function tile_name(self) result(name)
    class(tile), intent(in) :: self
    character(:), allocatable :: name
    name = self%colour // ' ' // self%square%name()
  end function

  function scaled(factor, self)
    integer, intent(in) :: factor
    class(shape), intent(in) :: self
    class(shape), allocatable :: scaled
    scaled = self
    select type (scaled)
    class is (square)
      scaled%side = scaled%side * factor
    end select
  end function

  integer function no_sides()
    no_sides = 0
  end function

  integer function four_sides()
    four_sides = 4
  end function

  subroutine show(self, unit, iotype, sizes, iostat, iomsg)
    class(shape), intent(in) :: self
    integer, intent(in) :: unit, sizes(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '(a, 2i2)', iostat=iostat, iomsg=iomsg) iotype, sizes(1), self%sides()
  end subroutine

  subroutine finish_one(self)
    type(guard), intent(inout) :: self
    trace = trace // self%letter
  end subroutine

  subroutine finish_many(self)
    type(guard), intent(inout) :: self(:)
    trace = trace // achar(48 + size(self))
  end subroutine

  elemental subroutine copy(to, from)
    class(counted), intent(inout) :: to
    class(counted), intent(in) :: from
    to%copies = from%copies + 1
  end subroutine
end module

program polymorphism
  use shapes
  implicit none
  call bindings()
  call arrays()
  call unlimited()
  trace = ''
  call finalization(.true.)
  if (trace /= 'b3bha') error stop 1
contains
  subroutine bindings()
    type(holder) :: a, b
    character(20) :: line
    a%content = tile(id=2, side=3, colour='red')
    b = a
    b%content = 2 * a%content
    if (b%content%area() /= 36 .or. b%content%name() /= 'red shape2') error stop 2
    if (b%counter%copies /= 1 .or. .not. same_type_as(a%content, b%content)) error stop 3
    if (.not. extends_type_of(a%content, square()) .or. same_type_as(a%content, square())) &
      error stop 4
    write (line, '(dt"x"(7))') a%content
    if (line /= 'DTx 7 4') error stop 5
  end subroutine

  subroutine arrays()
    class(square), allocatable, target :: all(:, :)
    class(shape), pointer :: some(:)
    type(square), pointer :: parents(:)
    integer :: i
    allocate (tile :: all(2, 0:2))
    all%side = reshape([(i, i=1, 6)], [2, 3])
    some => all(2, 2:0:-1)
    parents => all(1, :)
    if (any(some%area() /= [36, 16, 4]) .or. some(2)%sides() /= 4) error stop 6
    if (any(parents%side /= [1, 3, 5]) .or. last_side(all(:, 1), 2) /= 4) error stop 7
    select type (some)
    class is (square)
      error stop 8
    class is (tile)
      if (any(some%square%side /= [6, 4, 2])) error stop 9
    end select
  end subroutine

  real function last_side(list, n)
    integer, intent(in) :: n
    class(square), intent(in) :: list(n)
    last_side = list(n)%side
  end function

  integer function code(x)
    class(*), intent(in) :: x
    select type (x)
    type is (integer(1))
      code = 100 + x
    type is (integer(8))
      code = 200 + int(x)
    type is (real(8))
      code = 300 + int(x)
    type is (complex)
      code = 400 + int(x%im)
    type is (logical(2))
      code = merge(501, 500, x)
    type is (character(*))
      code = 600 + len(x)
    type is (character(*, 4))
      code = 700 + len(x)
    class is (shape)
      code = 800 + x%id
    class default
      code = 0
    end select
  end function

  subroutine unlimited()
    class(*), allocatable :: x, list(:), moved(:)
    if (code(1_1) /= 101 .or. code(2_8) /= 202 .or. code(3d0) /= 303) error stop 10
    if (code((0, 4)) /= 404 .or. code(.true._2) /= 501 .or. code(.true.) /= 0) error stop 11
    if (code('abc') /= 603 .or. code(4_'ab') /= 702 .or. code(square(id=5)) /= 805) error stop 12
    x = 'seven'
    if (code(x) /= 605) error stop 13
    x = 7_8
    list = ['ab', 'cd', 'ef']
    call move_alloc(list, moved)
    if (code(x) /= 207 .or. code(moved(3)) /= 602 .or. allocated(list)) error stop 14
  end subroutine

  subroutine finalization(leaves_early)
    logical, intent(in) :: leaves_early
    type(guard) :: outer
    type(guard), allocatable :: heap
    integer :: i
    outer%letter = 'a'
    do i = 1, 2
      block
        type(guard) :: inner
        inner%letter = 'b'
        if (i == 2) exit
      end block
      block
        type(guard) :: three(3)
        if (leaves_early) goto 10
        trace = trace // '?'
      end block
10    continue
    end do
    allocate (heap)
    heap%letter = 'h'
    deallocate (heap)
    if (leaves_early) return
    trace = trace // '?'
  end subroutine
end program
