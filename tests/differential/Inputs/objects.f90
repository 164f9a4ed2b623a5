! More variables and procedures for generated programs: objects, BIND(C) and shared storage.
module point_library
  implicit none
  type point
    sequence
    integer :: x, y
  end type
contains
  subroutine set_point(points, at, value)
    type(point) :: points(:)
    integer, intent(in) :: at, value
    points(at)%x = value
  end subroutine
end module

module objects
  use point_library, only: set_point
  use iso_c_binding, only: c_char, c_double, c_int
  implicit none
  type point
    sequence
    integer :: x, y
  end type
  type plain
    integer :: value
  end type
  type, extends(plain) :: fancy
    integer :: extra(2) = [3, 4]
  end type
  type bag
    integer, allocatable :: numbers(:)
    character(:), allocatable :: name
    class(plain), allocatable :: content
    type(bag), allocatable :: next
  end type
  type token
    integer :: value = 1
  contains
    procedure :: assign_token
    generic :: assignment(=) => assign_token
  end type
  type guard
    integer :: value = 2
  contains
    final :: release
  end type
  type crate
    type(token) :: token
    type(guard), allocatable :: guards(:)
  end type
  type, bind(c) :: c_pair
    integer(c_int) :: first, second
  end type
  interface
    integer(c_int) function atoi(text) bind(c)
      import
      character(kind=c_char), intent(in) :: text(*)
    end function
    integer(c_int) function c_abs(n) bind(c, name='abs')
      import
      integer(c_int), value :: n
    end function
  end interface
  type(point) :: points(4)
  type(bag) :: left_bag, right_bag, bags(4)
  type(crate) :: crates(3)
  ! A sum, since the order of finalization is the compiler's choice.
  integer :: released
  integer :: overlay_words(4)
  real :: overlay_reals(4)
  equivalence (overlay_words, overlay_reals)
contains
  subroutine initialize_objects(v)
    integer, intent(in) :: v(:)
    integer :: i
    call refill(left_bag, v(1))
    call refill(right_bag, v(2))
    call push(left_bag, v(3))
    do i = 1, 4
      call refill(bags(i), v(3 + i))
      points(i) = point(v(10 + i), v(20 + i))
    end do
    do i = 1, 3
      crates(i)%token%value = v(30 + i)
      call arm(crates(i)%guards, i, v(40 + i))
    end do
    overlay_words = v(51:54)
    released = 0
  end subroutine

  integer function objects_digest() result(total)
    integer :: i
    total = bag_digest(left_bag) + 2 * bag_digest(right_bag) + released
    do i = 1, 4
      total = total + (2 + i) * bag_digest(bags(i)) + i * points(i)%x + mod(overlay_words(i), 997)
    end do
    do i = 1, 3
      total = total + i * (crates(i)%token%value + 3 * sum(crates(i)%guards%value))
    end do
  end function

  recursive integer function bag_digest(x) result(total)
    type(bag), intent(in) :: x
    integer :: i
    total = len_trim(x%name) + 5 * len(x%name)
    do i = 1, size(x%numbers)
      total = total + i * x%numbers(lbound(x%numbers, 1) + i - 1)
    end do
    if (allocated(x%content)) total = total + x%content%value + storage_size(x%content)
    if (allocated(x%next)) total = mod(total + 3 * bag_digest(x%next), 9973)
  end function

  impure elemental type(bag) function merged(a, b)
    type(bag), intent(in) :: a, b
    merged%numbers = [a%numbers(::2), b%numbers(::3)]
    merged%name = b%name
  end function

  subroutine refill(x, value)
    type(bag), intent(out) :: x
    integer, intent(in) :: value
    x%numbers = [value, 1, -value]
    x%name = repeat('n', modulo(value, 5))
  end subroutine

  subroutine push(x, value)
    type(bag), intent(inout) :: x
    integer, intent(in) :: value
    type(bag), allocatable :: old
    old = x
    call refill(x, value)
    call move_alloc(old, x%next)
  end subroutine

  subroutine pop(x)
    type(bag), intent(inout) :: x
    type(bag), allocatable :: rest
    call move_alloc(x%next, rest)
    if (allocated(rest)) x = rest
  end subroutine

  elemental subroutine assign_token(to, from)
    class(token), intent(inout) :: to
    type(token), intent(in) :: from
    to%value = abs(from%value) / 2 * 2
  end subroutine

  impure elemental subroutine release(x)
    type(guard), intent(inout) :: x
    released = modulo(released + x%value, 9973)
  end subroutine

  subroutine arm(guards, count, value)
    type(guard), allocatable, intent(out) :: guards(:)
    integer, intent(in) :: count, value
    allocate (guards(count))
    guards(count)%value = value
  end subroutine

  subroutine renew(x, value)
    type(guard), intent(out) :: x
    integer, intent(in) :: value
    x%value = mod(x%value + value, 101)
  end subroutine

  integer(c_int) function c_mix(letter, n, text, x) bind(c)
    character(kind=c_char), intent(in) :: letter, text(*)
    integer(c_int), value :: n
    real(c_double), value :: x
    c_mix = ichar(letter) + 2 * n + ichar(text(2)) + nint(4 * x)
  end function

  integer(c_int) function c_first(text) bind(c)
    character(kind=c_char), intent(in) :: text(*)
    c_first = ichar(text(1))
  end function

  integer(c_int) function c_read(reader, text) bind(c)
    procedure(atoi) :: reader
    character(kind=c_char), intent(in) :: text(*)
    c_read = reader(text)
  end function

  integer(c_int) function c_norm(pair) bind(c)
    type(c_pair), intent(in) :: pair
    c_norm = pair%first**2 + pair%second
  end function

  real(c_double) function c_shift(x) bind(c, name='exp10')
    real(c_double), value :: x
    c_shift = x + 3
  end function

  subroutine set_word(words, value)
    integer :: words(:), value
    words(1) = value
  end subroutine

  subroutine set_real(reals, value)
    real :: reals(:), value
    reals(1) = value
  end subroutine

  integer function first_word(words)
    integer :: words(:)
    first_word = words(1)
  end function
end module
