! Results of every form, from direct calls, procedure pointers and dummy procedures.
module results
  implicit none
  type point
    real :: x, y
  end type
  type list
    integer, allocatable :: items(:)
    procedure(length), pointer :: measure => null()
  end type
  integer, target :: cells(5) = 0
contains
  function stars(n)
    integer, intent(in) :: n
    character(2 * n) :: stars
    stars = repeat('*', max(n, 0))
  end function

  function names(n, text)
    integer, intent(in) :: n
    character(*), intent(in) :: text
    character(len(text) + 1) :: names(n)
    integer :: i
    names = [(text // achar(48 + i), i=1, n)]
  end function

  recursive function digits_of(n) result(text)
    integer, intent(in) :: n
    character(:), allocatable :: text
    text = achar(48 + mod(n, 10))
    if (n >= 10) text = digits_of(n / 10) // text
  end function

  pure function outer(a, b)
    integer, intent(in) :: a(:), b(:)
    integer :: outer(size(a), size(b))
    outer = spread(a, 2, size(b)) * spread(b, 1, size(a))
  end function

  function cell(i)
    integer, intent(in) :: i
    integer, pointer :: cell
    cell => cells(i)
  end function

  function odd_cells()
    integer, pointer :: odd_cells(:)
    odd_cells(0:) => cells(::2)
  end function

  elemental type(point) function mirrored(p)
    type(point), intent(in) :: p
    mirrored = point(p%y, p%x)
  end function

  elemental character(2) function doubled(c)
    character, intent(in) :: c
    doubled = c // c
  end function

  type(list) function appended(old, item)
    type(list), intent(in) :: old
    integer, intent(in) :: item
    appended = list([old%items, item], length)
  end function

  integer function length(self)
    class(list), intent(in) :: self
    length = size(self%items)
  end function

  function pick()
    procedure(stars), pointer :: pick
    pick => stars
  end function

  subroutine point_at(p, f)
    procedure(digits_of), pointer, intent(out) :: p
    procedure(digits_of) :: f
    p => f
  end subroutine
end module

program function_results
  use results
  implicit none
  call characters()
  call arrays()
  call records()
  call pointers()
contains
  subroutine characters()
    integer :: i, total
    if (stars(2) // '|' /= '**  |' .or. len(stars(-1)) /= 0) error stop 1
    if (any(names(2, 'ab') /= ['ab1', 'ab2']) .or. digits_of(9071) /= '9071') error stop 2
    if (any(doubled(['a', 'b']) /= ['aa', 'bb'])) error stop 3
    ! Results of changing length, each released before the next.
    total = 0
    do i = 1, 20000
      total = total + index(stars(mod(i, 2) * 2000), ' ')
    end do
    if (total /= 20010000) error stop 4
  end subroutine

  subroutine arrays()
    integer :: m(2, 2)
    m = reshape([1, 2, 3, 4], [2, 2])
    m = outer(m(:, 2), m(2, :))
    if (any(m /= reshape([6, 8, 12, 16], [2, 2]))) error stop 5
    if (size(outer(m(2:1, 1), [1, 2])) /= 0) error stop 6
    cell(3) = 7
    cell(cell(3) - 2) = 9
    if (any(odd_cells() /= [0, 7, 9])) error stop 7
  end subroutine

  subroutine records()
    type(point) :: p(2)
    type(list) :: l
    p = [point(1, 2), point(3, 4)]
    p = mirrored(p(2:1:-1))
    p(1) = mirrored(mirrored(mirrored(p(1))))
    if (any(p%x /= [3, 2]) .or. any(p%y /= [4, 1])) error stop 8
    l%items = [1]
    l = appended(appended(l, 2), 3)
    if (l%measure() /= 3 .or. any(l%items /= [1, 2, 3])) error stop 9
  end subroutine

  subroutine pointers()
    procedure(stars), pointer :: p
    procedure(digits_of), pointer :: q
    procedure(real), pointer :: implicit_interface
    intrinsic :: cos
    p => null()
    if (associated(p)) error stop 10
    p => pick()
    call point_at(q, digits_of)
    if (p(1) // q(12) /= '* 12' .or. .not. associated(p, stars)) error stop 11
    implicit_interface => cos
    if (implicit_interface(0.0) /= 1) error stop 12
  end subroutine
end program
