! Internal procedures as arguments and as the targets of pointers.
module closures
  implicit none
  abstract interface
    integer function thunk()
    end function
  end interface
  procedure(thunk), pointer :: kept
contains
  ! Knuth's test: each activation's procedure must see that activation's variables.
  recursive integer function man_or_boy(start, x1, x2, x3, x4, x5) result(a)
    integer, intent(in) :: start
    procedure(thunk) :: x1, x2, x3, x4, x5
    integer :: k
    k = start
    if (k <= 0) then
      a = x4()
      a = a + x5()
    else
      a = b()
    end if
  contains
    recursive integer function b() result(value)
      k = k - 1
      value = man_or_boy((k), b, x1, x2, x3, x4)
    end function
  end function

  integer function one()
    one = 1
  end function

  integer function minus_one()
    minus_one = -1
  end function

  integer function zero()
    zero = 0
  end function

  integer function evaluate(f)
    procedure(thunk) :: f
    evaluate = f()
  end function

  integer function captures(text, v, n)
    character(*) :: text
    integer :: v(0:), n
    integer :: automatic(n), before
    integer, allocatable :: heap(:)
    automatic = 2
    before = n
    captures = evaluate(inner)
    captures = captures + size(heap) + n - before
  contains
    integer function inner()
      heap = [1, 2, 3]
      n = n + 10
      inner = len(text) + v(1) + sum(automatic)
    end function
  end function

  integer function results(n)
    integer :: n
    results = use_all(text, list, number)
  contains
    character(4) function text(c)
      character(*) :: c
      text = repeat(c, n)
    end function
    function list(m)
      integer, intent(in) :: m
      integer :: list(m)
      list = n
    end function
    complex(8) function number(x)
      real, value :: x
      number = cmplx(x, n, 8)
    end function
  end function

  integer function use_all(text, list, number)
    interface
      character(4) function text(c)
        character(*) :: c
      end function
      function list(m)
        integer, intent(in) :: m
        integer :: list(m)
      end function
      complex(8) function number(x)
        real, value :: x
      end function
    end interface
    use_all = len_trim(text('x')) + sum(list(10)) + int(100 * aimag(number(1.0)))
  end function

  ! The pointer is good for as long as the host runs, wherever it was set.
  integer function set_by_sibling(n)
    integer :: n
    call choose()
    set_by_sibling = evaluate(other) + kept()
    if (.not. associated(kept, chosen)) error stop 1
  contains
    subroutine choose()
      kept => chosen
    end subroutine
    integer function chosen()
      chosen = n
    end function
    integer function other()
      other = 100 * n
    end function
  end function
end module

program internal_procedures
  use closures
  implicit none
  integer, parameter :: known(0:8) = [1, 0, -2, 0, 1, 0, 1, -1, -10]
  integer :: k, n

  do k = 0, 8
    if (man_or_boy(k, one, minus_one, minus_one, one, zero) /= known(k)) error stop 2
  end do
  ! More calls than a pool has slots.
  do k = 1, 5000
    n = 3
    if (captures('ab', [5, 6], n) /= 27 .or. evaluate(current) /= k) error stop 3
  end do
  if (results(3) /= 333) error stop 4
  if (set_by_sibling(7) /= 707) error stop 5
contains
  integer function current()
    current = k
  end function
end program
