! A section of components steps from one element of an array to the next. In C it must not do that
! by a subscript of the component, which a compiler may assume to stay within the component.
! RUN: abies -O2 -Xcc -fsanitize=bounds -Xcc -fsanitize-undefined-trap-on-error \
! RUN:   %s -o program && ./program
program component_sections
  implicit none
  type cell
    character(2) :: name
    integer(1) :: marks(2)
    integer :: counts(3)
  end type
  type(cell) :: cells(50)
  integer :: i
  cells = [(cell('ab', [1, 2], [i, 2*i, 3*i]), i=1, 50)]
  cells(50)%name = 'cd'
  if (count(cells%name == 'ab') /= 49) error stop 1
  if (count(cells%name(2:2) == 'd') /= 1) error stop 2
  if (sum(cells%marks(2)) /= 100) error stop 3
  if (sum(cells(::7)%counts(2)) /= 408) error stop 4
end program
