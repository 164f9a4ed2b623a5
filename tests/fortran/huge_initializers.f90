! Long runs of one initial value are filled in at load time, and cost the C compiler nothing.
module tables
  type cell
    integer :: id = 7
    character(2) :: name = 'ab'
  end type
  type grid
    integer :: before = 1
    real :: values(100000) = 0.5
    integer :: after = 2
  end type
  real(8) :: same(3000000) = -999
  integer :: runs(400001)
  data runs/200000*4, 5, 200000*6/
  complex :: units(300, 300) = (0, 1)
  character(8) :: words(100000) = 'word'
  character(600000) :: line = 'start'
  type(cell) :: cells(100000)
  type(grid) :: grids(3)
  integer, parameter :: fixed(100000) = 3
end module

block data
  common /block/ first, rest(100000), last
  data first/1.0/, rest/100000*2.0/, last/3/
end block data

program huge_initializers
  use tables
  common /block/ first, rest(100000), last
  integer, volatile :: at = 100000
  if (any(same /= -999) .or. any(units /= (0, 1))) error stop 1
  if (sum(runs) /= 2000005 .or. runs(200001) /= 5) error stop 2
  if (any(words /= 'word') .or. line /= 'start') error stop 3
  if (any(cells%id /= 7) .or. any(cells%name /= 'ab') .or. fixed(at) /= 3) error stop 4
  do i = 1, 3
    if (grids(i)%before /= 1 .or. any(grids(i)%values /= 0.5) .or. grids(i)%after /= 2) error stop 5
  end do
  if (first /= 1 .or. any(rest /= 2) .or. last /= 3) error stop 6
end program
