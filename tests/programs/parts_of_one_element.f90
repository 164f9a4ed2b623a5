! A part of each element of an array is contiguous if there is just one element.
program parts_of_one_element
  implicit none
  type pair
    integer :: first, second
    real :: values(3)
    character(4) :: text
    complex :: z
  end type
  type wrapper
    integer :: values(3)
  end type
  type(pair) :: one(1), grid(1, 1), many(3)
  type(wrapper) :: wrapped(1)
  complex :: z(1), zs(3)
  character(4) :: texts(1)
  integer :: i

  one = pair(1, 2, [3, 4, 5], 'abcd', (6, 7))
  grid = one(1)
  many = [(pair(i, 10*i, [3, 4, 5], 'abcd', (6, 7)), i=1, 3)]
  wrapped = wrapper([8, 9, 10])
  z = (1, 2)
  zs = [(1, 2), (3, 4), (5, 6)]
  texts = 'wxyz'
  if (any(one%second /= 2) .or. sum(grid%second) /= 2) stop 1
  if (any(one%values(2) /= 4) .or. any(wrapped%values(3) /= 10)) stop 2
  if (any(one%text(2:3) /= 'bc') .or. any(texts(:)(3:4) /= 'yz')) stop 3
  if (any(z%im /= 2) .or. any(one%z%im /= 7) .or. any(zs(2:2)%im /= 4)) stop 4
  if (any(many(2:2)%second /= 20) .or. any(many(3:3)%first /= 3)) stop 5
  call double(one%second)
  call double(wrapped%values(2))
  one%values(3) = one%values(3) + one%second
  z%im = z%im + z%re
  if (one(1)%first /= 1 .or. one(1)%second /= 4 .or. one(1)%values(3) /= 9) stop 6
  if (any(wrapped(1)%values /= [8, 18, 10]) .or. z(1) /= (1, 3)) stop 7
contains
  subroutine double(x)
    integer :: x(1)
    x = 2*x
  end subroutine
end program
