! Array constructors of unknown size, FORALL temporaries, and copies of strided arguments.
program temporaries
  implicit none
  type :: box
    integer, allocatable :: v(:)
  end type
  type(box), allocatable :: boxes(:)
  character(:), allocatable :: words(:)
  integer, allocatable :: a(:)
  integer :: m(4, 4), i, j, n

  n = 30
  a = [((j, j=1, i), i=1, n)]
  if (size(a) /= 465 .or. sum(a) /= 4960 .or. a(465) /= 30) error stop 1
  a = [(range_to(i), i=0, 3), 9]
  if (any(a /= [1, 1, 2, 1, 2, 3, 9])) error stop 2
  words = [(repeat(achar(96 + i), n / 10), i=1, 2)]
  if (len(words) /= 3 .or. any(words /= ['aaa', 'bbb'])) error stop 3
  words = [character(n / 10) :: trim('a '), (repeat('z', i), i=4, 5)]
  if (any(words /= ['a  ', 'zzz', 'zzz'])) error stop 4

  boxes = [(box(range_to(i)), i=1, n)]
  forall (i=1:n) boxes(i) = boxes(n + 1 - i)
  if (size(boxes(1)%v) /= n .or. any(boxes(n)%v /= [1])) error stop 5

  m = reshape([(i, i=1, 16)], [4, 4])
  forall (i=1:4) m(1:i, i) = m(i, 1:i)
  if (any(m /= transpose(m)) .or. m(1, 4) /= 4) error stop 6
  a = [2, 3, 1]
  forall (i=1:3) a(a(i)) = i
  if (any(a /= [3, 1, 2])) error stop 7

  m = 0
  call pass_on(m(4:1:-2, 2:3))
  if (any(m(:, 2) /= [0, 2, 0, 1]) .or. any(m(:, 3) /= [0, 4, 0, 3])) error stop 8
contains
  pure function range_to(n)
    integer, intent(in) :: n
    integer, allocatable :: range_to(:)
    integer :: k
    range_to = [(k, k=1, n)]
  end function
  subroutine pass_on(x)
    integer :: x(:, :)
    call number(x)
  end subroutine
  subroutine number(x)
    integer :: x(4)
    x = x + [1, 2, 3, 4]
  end subroutine
end program
