! Each kind of argument, result and variable. It quotes """, \N and */ to test the documentation.
module values
  use iso_c_binding, only: c_int, c_double, c_size_t, c_char, c_ptr
  implicit none
  integer, parameter :: dp = kind(1d0), primes(4) = [2, 3, 5, 7]
  character(*), parameter :: greeting = 'hello'
  integer :: counter = 3
  integer, protected :: version = 2
  real(dp) :: weights(2, 2) = 0
  real(dp), allocatable :: samples(:)
  character(:), allocatable :: title
  real(dp), pointer, private :: watched(:) => null()

  interface kind_of
    module procedure of_integer, of_real, of_single, of_text, of_vector, of_matrix
  end interface
  interface fetch
    module procedure fetch_integer, fetch_text
  end interface
  private :: of_integer, of_real, of_single, of_text, of_vector, of_matrix
contains
  character(8) function of_integer(x)
    integer, intent(in) :: x
    of_integer = 'integer'
  end function
  character(8) function of_real(x)
    real(dp), intent(in) :: x
    of_real = 'real'
  end function
  character(8) function of_single(x)
    real, intent(in) :: x
    of_single = 'single'
  end function
  character(8) function of_text(x)
    character(*), intent(in) :: x
    of_text = 'text'
  end function
  character(8) function of_vector(x)
    real(dp), intent(in) :: x(:)
    of_vector = 'vector'
  end function
  character(8) function of_matrix(x)
    real(dp), intent(in) :: x(:, :)
    of_matrix = 'matrix'
  end function

  subroutine fetch_integer(value)
    integer, intent(out) :: value
    value = 42
  end subroutine
  subroutine fetch_text(value)
    character(:), allocatable, intent(out) :: value
    value = 'forty-two '
  end subroutine

  ! Adds a multiple of x to y.
  subroutine axpy(n, a, x, y)
    integer, intent(in) :: n
    real(dp), intent(in) :: a, x(n)
    real(dp), intent(inout) :: y(n)  ! the sum
    y = y + a * x
  end subroutine

  subroutine number(a)
    integer, intent(inout) :: a(:, :)
    integer :: i, j
    forall (i=1:size(a, 1), j=1:size(a, 2)) a(i, j) = a(i, j) + 10 * i + j
  end subroutine

  integer(8) function address_of(x)
    real(dp), intent(in), target :: x(:)
    address_of = loc(x(1))
  end function

  function transposed(m, n, a) result(t)
    integer, intent(in) :: m, n
    real(dp), intent(in) :: a(m, n)
    real(dp) :: t(n, m)
    t = transpose(a)
  end function

  subroutine summarize(x, lambda, mean, differences, count)
    real(dp), intent(in) :: x(:)
    real(dp), intent(in), optional :: lambda
    real(dp), intent(out) :: mean, differences(0:size(x) - 2)
    integer, intent(out), optional :: count
    mean = sum(x) / size(x)
    if (present(lambda)) mean = mean * lambda
    differences = x(2:) - x(:size(x) - 1)
    if (present(count)) count = size(x)
  end subroutine

  subroutine split(n, x, weight, calls, ends, middle)
    integer(8), intent(in) :: n
    real, intent(in) :: x(0:n), weight
    integer, intent(inout) :: calls
    real, intent(out) :: ends(2), middle
    calls = calls + 1
    ends = weight * [x(0), x(n)]
    middle = x(n / 2)
  end subroutine

  subroutine scalars(i, z, flag, big)
    integer(1), intent(inout) :: i
    complex(dp), intent(inout) :: z
    logical, intent(inout) :: flag
    integer(8), value :: big
    i = i + int(big / 2_8**60, 1)
    z = conjg(z)
    flag = .not. flag
  end subroutine

  complex function total(z)
    complex, intent(in) :: z(:)
    total = sum(z)
  end function

  subroutine invert(mask)
    logical, intent(inout) :: mask(:)
    mask = .not. mask
  end subroutine

  function evens(x)
    integer, intent(in) :: x(:)
    integer, allocatable :: evens(:)
    evens = pack(x, mod(x, 2) == 0)
  end function

  subroutine append(list, item)
    integer, allocatable, intent(inout) :: list(:)
    integer, intent(in) :: item
    if (.not. allocated(list)) allocate (list(0))
    list = [list, item]
  end subroutine

  function twice(text)
    character(*), intent(in) :: text
    character(2 * len(text)) :: twice
    twice = text // text
  end function

  subroutine label(code, message, words)
    character(3), intent(in) :: code
    character(*), intent(out) :: message
    character(*), intent(in) :: words(:)
    message = '[' // code // ']' // words(size(words))
  end subroutine

  function colours()
    character(5) :: colours(2)
    colours = ['red  ', 'green']
  end function

  integer(c_size_t) function widened(n, x, letter) bind(c)
    integer(c_size_t), value :: n
    real(c_double), value :: x
    character(kind=c_char), value :: letter
    widened = n + int(x) + ichar(letter)
  end function

  real(dp) function sum_of_state()
    sum_of_state = counter + sum(weights)
    if (allocated(samples)) sum_of_state = sum_of_state + sum(samples)
  end function

  subroutine watch(x)
    real(dp), intent(in), target :: x(:)
    watched => x
  end subroutine
  real(dp) function sum_of_watched()
    sum_of_watched = sum(watched)
  end function

  integer function with_handle(handle)
    type(c_ptr), intent(in), optional :: handle
    with_handle = merge(1, 0, present(handle))
  end function

  subroutine anything(x)
    class(*), intent(in) :: x
  end subroutine
end module

module control
  use values, only: dp, double => twice
  implicit none
  abstract interface
    real(dp) function scalar(x)
      import :: dp
      real(dp), intent(in) :: x
    end function
    subroutine system(n, x, f, flag)
      import :: dp
      integer, intent(in) :: n
      real(dp), intent(in) :: x(n)
      real(dp), intent(out) :: f(n)
      integer, intent(inout) :: flag
    end subroutine
  end interface
  procedure(scalar), pointer, private :: handler => null()
contains
  recursive real(dp) function compose(f, g, x)
    procedure(scalar) :: f, g
    real(dp), intent(in) :: x
    real(dp), allocatable :: scratch(:)
    allocate (scratch(1000), source=x)
    compose = g(scratch(1))
    compose = f(compose)
  end function

  subroutine evaluate(fcn, x, f, flag)
    procedure(system) :: fcn
    real(dp), intent(in) :: x(:)
    real(dp), intent(out) :: f(size(x))
    integer, intent(out) :: flag
    flag = 1
    call fcn(size(x), x, f, flag)
  end subroutine

  subroutine set_handler(f)
    procedure(scalar) :: f
    handler => f
  end subroutine
  real(dp) function handle(x)
    real(dp), intent(in) :: x
    handle = handler(x)
  end function

  function give_up(how) result(partial)
    integer, intent(in) :: how
    real(dp), allocatable :: partial(:), scratch(:)
    character(3) :: text
    allocate (partial(500), scratch(500), source=1d0)
    if (how == 1) stop 3
    if (how == 2) error stop 'no good'
    text = 'abc'
    if (how == 3) read (text, *) scratch(1)
    partial = scratch
  end function

  subroutine round_up_and_stop()
    use ieee_arithmetic
    call ieee_set_rounding_mode(ieee_up)
    stop
  end subroutine

  subroutine chatter(f)
    procedure(scalar) :: f
    real(dp) :: y
    print '(a)', 'before 100%d'
    y = f(0d0)
    print '(a, f4.1)', 'after', y
  end subroutine
end module

module shapes
  use values, only: dp
  implicit none
  private
  public :: shape, circle, point, drawing, finalized, make_shape, centroid, corners, shift, tracked
  integer :: finalized = 0

  type :: point
    real(dp) :: x = 0, y = 0
  end type

  type, abstract :: shape
    character(8) :: name = 'shape'
    type(point) :: centre
  contains
    procedure(measure), deferred :: area
    procedure :: describe
    procedure, nopass :: dimensions
  end type

  ! A round shape.
  type, extends(shape) :: circle
    real(dp) :: radius = 1
  contains
    procedure :: area => circle_area
    procedure, private :: grow_by, grow_twice
    generic :: grow => grow_by, grow_twice
    procedure, pass(self) :: times
  end type

  type :: drawing
    integer :: size(2) = [4, 3]
    real(dp), allocatable :: widths(:)
    type(point), allocatable :: points(:)
    class(shape), allocatable :: figure
    procedure(visitor), pointer, private :: visit => null()
  contains
    procedure :: set_visitor, visit_all, first
  end type

  type :: tracked
    integer :: id = 0
  contains
    final :: finalize
  end type

  interface circle
    module procedure circle_of_diameter
  end interface

  abstract interface
    real(dp) function measure(self)
      import :: shape, dp
      class(shape), intent(in) :: self
    end function
    subroutine visitor(self, p)
      import :: drawing, point
      class(drawing), intent(inout) :: self
      type(point), intent(inout) :: p
    end subroutine
  end interface
contains
  type(circle) function circle_of_diameter(diameter)
    real(dp), intent(in) :: diameter
    circle_of_diameter%radius = diameter / 2
    circle_of_diameter%name = 'circle'
  end function
  real(dp) function circle_area(self)
    class(circle), intent(in) :: self
    circle_area = 3 * self%radius**2
  end function
  function describe(self)
    class(shape), intent(in) :: self
    character(:), allocatable :: describe
    describe = trim(self%name) // ' of ' // repeat('#', nint(self%area()))
  end function
  integer function dimensions()
    dimensions = 2
  end function
  subroutine grow_by(self, amount)
    class(circle), intent(inout) :: self
    real(dp), intent(in) :: amount
    self%radius = self%radius + amount
  end subroutine
  subroutine grow_twice(self)
    class(circle), intent(inout) :: self
    self%radius = 2 * self%radius
  end subroutine
  real(dp) function times(factor, self)
    real(dp), intent(in) :: factor
    class(circle), intent(in) :: self
    times = factor * self%radius
  end function

  function make_shape(radius) result(made)
    real(dp), intent(in) :: radius
    class(shape), allocatable :: made
    if (radius > 0) made = circle(2 * radius)
  end function

  type(point) function centroid(points)
    type(point), intent(in) :: points(:)
    centroid = point(sum(points%x) / size(points), sum(points%y) / size(points))
  end function
  function corners(n)
    integer, intent(in) :: n
    type(point) :: corners(n)
    integer :: i
    corners = [(point(i, -i), i=1, n)]
  end function
  subroutine shift(points)
    type(point), intent(inout) :: points(:)
    points%x = points%x + 1
  end subroutine

  subroutine set_visitor(self, visit)
    class(drawing), intent(inout) :: self
    procedure(visitor) :: visit
    self%visit => visit
  end subroutine
  subroutine visit_all(self)
    class(drawing), intent(inout) :: self
    integer :: i
    do i = 1, size(self%points)
      call self%visit(self%points(i))
    end do
  end subroutine
  function first(self)
    class(drawing), intent(in), target :: self
    type(point), pointer :: first
    first => self%points(1)
  end function

  subroutine finalize(self)
    type(tracked), intent(inout) :: self
    finalized = finalized + self%id
  end subroutine
end module
