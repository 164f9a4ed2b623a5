! A value that was read before a store or a call must not be read again after it.
module state
  implicit none
  integer :: counter = 0
  integer, target :: shared(3) = [1, 2, 3]
  integer, pointer :: alias => null()
contains
  subroutine bump()
    counter = counter + 1
  end subroutine

  integer function next()
    counter = counter + 1
    next = counter
  end function

  subroutine remember(x)
    integer, target :: x
    alias => x
  end subroutine

  subroutine change_alias()
    alias = alias + 10
  end subroutine

  ! TARGET arguments may overlap, whatever their intent.
  integer function overlapping(a, b, v, w)
    integer, target, intent(in) :: a, v(:)
    integer, target :: b, w(:)
    integer :: i
    overlapping = a
    b = 50
    overlapping = overlapping + a
    do i = 2, size(v)
      w(i) = v(i - 1) + 1
    end do
  end function

  subroutine keeps_extents(n, a, s)
    integer :: n, a(n, n)
    character(n) :: s
    integer :: work(n:2 * n)
    n = 1
    a(1, 2) = 77
    work = 1
    if (size(a) /= 9 .or. len(s) /= 3 .or. lbound(work, 1) /= 3 .or. sum(work) /= 4) error stop 1
  end subroutine
end module

program evaluation_order
  use state
  implicit none
  call associations()
  call pointers()
  call subscripts()
  call characters()
  call sums(huge(1), -huge(1) - 1, 5, huge(1_8))
contains
  subroutine associations()
    integer :: i, n, a(3, 3), seen
    character(5) :: s
    n = 3
    associate (old => (n), sum => n + counter, element => a(n, n))
      n = 1
      call bump()
      element = 9
      if (old /= 3 .or. sum /= 3 .or. a(3, 3) /= 9) error stop 2
    end associate
    seen = 0
    associate (fixed => n * 2)
      do i = 1, 3
        seen = seen + fixed
        n = n + 1
      end do
10    seen = seen + fixed
      n = n + 1
      if (n < 7) goto 10
    end associate
    if (seen /= 12) error stop 3
    select case (next())
    case (1)
      error stop 4
    case (3:)
      error stop 5
    end select
    if (counter /= 2) error stop 6
    n = 3
    call keeps_extents(n, a, s)
    if (a(1, 2) /= 77) error stop 7
    n = 2
    block
      integer :: local(n)
      n = 5
      if (size(local) /= 2) error stop 8
    end block
  end subroutine

  subroutine pointers()
    integer, target :: x, y
    integer :: before, i
    x = 1
    call remember(x)
    before = x
    call change_alias()
    if (before /= 1 .or. x /= 11) error stop 9
    do i = 1, 2
      if (i == 1) then
        y = 4
        call remember(y)
      end if
      call change_alias()
    end do
    if (alias /= 24) error stop 10
    if (overlapping(x, x, shared, shared) /= 61) error stop 11
    shared(1) = 5
    i = overlapping(x, y, shared, shared)
    if (any(shared /= [5, 6, 7])) error stop 12
  end subroutine

  subroutine subscripts()
    type pair
      integer :: a, b
    end type
    integer :: a(4), i
    integer, allocatable :: h(:)
    type(pair) :: p
    complex :: z
    character(8) :: line
    a = [2, 3, 4, 1]
    a(a(1)) = a(a(2))
    a = a + a(1)
    if (any(a /= [4, 6, 6, 3])) error stop 13
    a = [2, 3, 4, 1]
    a(a) = a * 10
    if (any(a /= [10, 20, 30, 40])) error stop 14
    p = pair(1, 2)
    p = pair(p%b, p%a)
    z = (1, 2)
    z = cmplx(z%im, z%re)
    z = z * z
    if (p%a /= 2 .or. p%b /= 1 .or. z /= (3, 4)) error stop 15
    h = [1, 2]
    h = [h, size(h), h]
    h = h(2:4)
    if (any(h /= [2, 2, 1])) error stop 16
    line = '3 7'
    i = 1
    read (line, *) i, a(i)
    if (a(3) /= 7 .or. a(1) /= 10) error stop 17
    call swap_sum((i), i)
    if (i /= 6) error stop 18
  end subroutine

  subroutine swap_sum(a, b)
    integer :: a, b
    b = 0
    b = b + 2 * a
  end subroutine

  subroutine characters()
    character(6) :: s
    character :: c, d
    character(:), allocatable :: t
    s = 'abcdef'
    s(2:) = s
    s = s(4:) // s(:3)
    if (s /= 'cdeaab') error stop 19
    c = 'x'
    d = c
    write (c, '(i1)') 5
    if (d // c /= 'x5') error stop 20
    t = 'ab'
    t = t // t(len(t):) // t
    t = t(2:)
    if (t /= 'bbab') error stop 21
  end subroutine

  ! No step of these overflows, so no regrouping may.
  subroutine sums(top, bottom, five, top8)
    integer, intent(in) :: top, bottom, five
    integer(8), intent(in) :: top8
    integer :: a(-huge(1):-huge(1) + 1), b(huge(1) - 1:huge(1))
    integer(8) :: c(huge(1_8) - 2:huge(1_8) - 1)
    if (five - huge(1) - 1 /= bottom + 5) error stop 22
    if (-1 - bottom - five + 1 /= top - 4) error stop 23
    if (int(top, 8) + 1 + five - 1 /= 2147483652_8) error stop 24
    if (int(top, 8) - bottom /= 4294967295_8 .or. int(top, 8) * five / 5 /= top) error stop 25
    if (-int(bottom, 8) /= 2147483648_8 .or. abs(int(bottom, 8)) <= top) error stop 26
    a(bottom + 2) = 1
    b(top) = 2
    c(top8 - 1) = 3
    if (a(-top + 1) + b(top) + c(top8 - 1) /= 6) error stop 27
  end subroutine
end program
