! Nothing may be read through an absent argument, and VALUE makes a copy.
module arguments
  implicit none
  type pair
    integer :: a, b(2)
  end type
contains
  integer function tally(n, v, s, p, h, c, f, fixed)
    integer, optional :: n, v(:), fixed(2)
    character(*), optional :: s
    integer, optional, pointer :: p(:)
    integer, optional, allocatable :: h(:)
    class(*), optional :: c
    procedure(seven), optional :: f
    integer :: i
    tally = 0
    do i = 1, 2
      if (present(n)) tally = tally + n
      if (present(v)) tally = tally + v(i) + size(v)
      if (present(s)) tally = tally + len(s)
      if (present(p)) tally = tally + p(i)
      if (present(h)) tally = tally + size(h)
      if (present(c)) tally = tally + storage_size(c)
      if (present(f)) tally = tally + f()
      if (present(fixed)) tally = tally + fixed(i)
    end do
  end function

  integer function seven()
    seven = 7
  end function

  integer function relay(n, v, s, p, h, c, f)
    integer, optional :: n, v(2:)
    character(*), optional :: s
    integer, optional, pointer :: p(:)
    integer, optional, allocatable :: h(:)
    real(8), optional :: c
    procedure(seven), optional :: f
    relay = tally(n, v, s, p, h, c, f, v) + inner()
  contains
    integer function inner()
      inner = 0
      if (present(v)) inner = 1000 * v(3)
      if (present(s)) inner = inner + 10000 * len(s)
    end function
  end function

  integer function with_branches(v, w)
    integer, optional, contiguous :: v(:, :)
    integer, optional :: w(0:)
    integer :: i
    with_branches = 0
    if (.not. present(v)) goto 10
    do i = 1, size(v, 2)
      if (v(1, i) < 0) exit
      with_branches = with_branches + v(2, i)
    end do
10  if (.not. present(w)) return
    with_branches = with_branches + w(ubound(w, 1))
  end function

  elemental integer function add(a, b)
    integer, intent(in) :: a
    integer, intent(in), optional :: b
    add = a
    if (present(b)) add = a + b
  end function

  integer function intrinsics(a, b, mask, back)
    integer :: a(2)
    integer, optional :: b(:)
    logical, optional :: mask(:), back
    intrinsics = sum(add(a, b)) + sum(a, mask=mask) + index('aba', 'a', back) + sum(max(a, 0, b))
  end function

  integer function by_value(n, z, c, s, t, v, o, l)
    integer(1), value :: n
    complex(8), value :: z
    character, value :: c
    character(3), value :: s
    type(pair), value :: t
    integer, value :: v(:)
    integer, value, optional :: o
    logical(2), value :: l
    n = n + 1_1
    z%im = 9
    s(2:2) = c
    c = '?'
    t%b = t%b + t%a
    v = v * 2
    if (l .and. s == 'axc') by_value = n + int(z%re + z%im) + sum(t%b) + sum(v)
    l = .false.
    if (present(o)) then
      o = o * 100
      by_value = by_value + o
    end if
  end function
end module

program optional_and_value
  use arguments
  implicit none
  integer, target :: a(4) = [1, 2, 3, 4]
  integer, pointer :: p(:) => null(), nothing => null()
  integer, allocatable :: h(:)
  character(:), allocatable :: text
  type(pair) :: t = pair(1, [2, 3])
  character(3) :: s = 'abc'
  integer(1) :: n = -5
  complex(8) :: z = (1, 2)

  if (tally() /= 0 .or. relay() /= 0) error stop 1
  if (tally(nothing, p, text, c=h_or_nothing(), fixed=h) /= 0) error stop 2
  p => a(::2)
  h = [1, 2, 3]
  if (relay(1, p, 'ab', p, h, 1d0, seven) /= 23170) error stop 3
  if (with_branches() /= 0 .or. with_branches(w=p) /= 3) error stop 4
  if (with_branches(reshape(a, [2, 2])) /= 6) error stop 5
  if (intrinsics([1, 2]) /= 10) error stop 6
  if (intrinsics([1, 2], p, [.true., .false.], .true.) /= 15) error stop 7
  if (by_value(n, z, 'x', s, t, p, l=.true._2) /= 21) error stop 8
  if (by_value(n, z, 'x', s, t, p, a(2), .true._2) /= 221) error stop 9
  if (n /= -5 .or. z /= (1, 2) .or. s /= 'abc' .or. t%b(1) /= 2 .or. sum(a) /= 10) error stop 10
  deallocate (h)
contains
  function h_or_nothing()
    integer, pointer :: h_or_nothing
    h_or_nothing => null()
  end function
end program
