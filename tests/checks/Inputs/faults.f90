! The argument chooses a fault. With none, every statement is valid.
module faults
  implicit none
  type :: cell
    real :: weights(0:2)
    character(4) :: label
    integer, allocatable :: links(:)
    type(cell), pointer :: next => null()
  end type
contains
  subroutine fill(a, n, last)
    integer :: n, last, a(2:n, *)
    a(n, last) = 1 ! CHECK-1: faults.f90:[[#@LINE]]): subscript 0 in dimension 2 of 'a' is outside its bounds 1:*
  end subroutine

  subroutine greet(name) ! CHECK-2: faults.f90:[[#@LINE+1]]): lengths do not agree: 'name' has length 3 where 4 is needed
    character(4) :: name
    name = 'word'
  end subroutine

  elemental subroutine put(to, from)
    integer, intent(out) :: to
    integer, intent(in), optional :: from
    to = 0
    if (present(from)) to = from
  end subroutine

  subroutine put_all(to, from)
    integer :: to(:)
    integer, optional :: from(:)
    call put(to, from) ! CHECK-3: faults.f90:[[#@LINE]]): shapes do not conform: dimension 1 of 'from' has extent 2, not 3
  end subroutine

  subroutine raise(number, by)
    integer :: number, by
    number = number + by
  end subroutine
end module

program main
  use faults
  type(cell), target :: cells(2)
  integer, target :: v(6), grid(3, 2)
  integer, pointer :: view(:, :)
  integer :: fault, i, total
  character(8) :: text

  call get_command_argument(1, text)
  fault = 0
  if (text /= '') read (text, *) fault
  v = [1, 2, 3, 4, 5, 6]
  call fill(grid, 4, 1 - is(1))
  call greet(text(1:4 - is(2)))
  call put_all(v(1:3))
  call put_all(v(1:3), v(4:6 - is(3)))
  cells(1)%weights(2 + is(4)) = 1 ! CHECK-4: faults.f90:[[#@LINE]]): subscript 3 in dimension 1 of 'cells%weights' is outside its bounds 0:2
  v(2:7 + is(5):2) = 0 ! CHECK-5: faults.f90:[[#@LINE]]): subscript 8 in dimension 1 of 'v' is outside its bounds 1:6
  v(7:6 - is(0)) = 0
  cells(2)%label(2:4 + is(6)) = 'abc' ! CHECK-6: faults.f90:[[#@LINE]]): substring 2:5 of 'cells%label' is outside its bounds 1:4
  text(9:8 - is(0)) = ''
  grid(:, 1) = v(1:3 + is(7)) ! CHECK-7: faults.f90:[[#@LINE]]): shapes do not conform: dimension 1 of 'grid' has extent 3, not 4
  grid(:, 2) = grid(:, 1) + v(1:3 - is(8)) ! CHECK-8: faults.f90:[[#@LINE]]): shapes do not conform: dimension 1 of 'v' has extent 2, not 3
  where (grid(:, 1) > 0) v(1:3 + is(9)) = 1 ! CHECK-9: faults.f90:[[#@LINE]]): shapes do not conform: dimension 1 of 'v' has extent 4, not 3
  total = dot_product(v, v(1:6 - is(10))) ! CHECK-10: faults.f90:[[#@LINE]]): shapes do not conform: dimension 1 of 'v' has extent 5, not 6
  total = sum(v([1, 6 + is(11)])) ! CHECK-11: faults.f90:[[#@LINE]]): subscript 7 in dimension 1 of 'v' is outside its bounds 1:6
  view(1:2, 1:3 + is(12)) => v ! CHECK-12: faults.f90:[[#@LINE]]): too few elements: 'v' has 6 where 8 are needed
  if (is(13) == 0) allocate (cells(1)%links(2))
  cells(1)%links = 3 ! CHECK-13: faults.f90:[[#@LINE]]): use of the variable 'cells%links', which is not allocated
  if (is(14) == 0) cells(1)%next => cells(2)
  cells(1)%next%weights = 0 ! CHECK-14: faults.f90:[[#@LINE]]): use of the pointer 'cells%next', which is not associated
  do i = 1, 2, 1 - is(15) ! CHECK-15: faults.f90:[[#@LINE]]): the step of a DO loop or of a section is zero
    total = total + i
  end do
  do i = 1, 2 ! CHECK-16: faults.f90:[[#@LINE]]): the DO variable 'i' was changed inside its loop
    call raise(i, is(16))
  end do
  print '(a)', 'valid' ! CHECK-0: valid
contains
  pure integer function is(number)
    integer, intent(in) :: number
    is = merge(1, 0, fault == number .and. number > 0)
  end function
end program
