! Large arrays of zeros or repeated values do not make large C.
! RUN: abies --emit=c %s -o large.c
! RUN: test $(wc -c < large.c) -lt 30000
! RUN: abies %{flags} %s -o program && ./program
module tables
  type cell
    integer :: id = 7
    character(2) :: name = 'ab'
  end type
  real(8) :: zeros(300, 300) = 0
  integer :: ones(20003) = 1
  integer :: runs(20001)
  data runs/10000*4, 5, 10000*6/
  character(8) :: blanks(5000) = ' '
  character(50000) :: line = 'start'
  complex :: units(100, 200) = (0, 1)
  type(cell) :: cells(5000)
  logical :: sparse(50000)
  data sparse(25000)/.true./
end module

program large_initializers
  use tables
  if (any(zeros /= 0) .or. sum(ones) /= 20003) error stop 1
  if (sum(runs) /= 100005 .or. runs(10001) /= 5) error stop 2
  if (any(blanks /= '') .or. len_trim(line) /= 5) error stop 3
  if (sum(units) /= (0, 20000) .or. any(cells%id /= 7) .or. any(cells%name /= 'ab')) error stop 4
  if (.not. sparse(25000)) error stop 5
end program
