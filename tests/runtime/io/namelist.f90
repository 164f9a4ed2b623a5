! Namelist input with every kind of designator, its faults, and output that reads back.
program namelist_io
  implicit none
  type point
    real :: x = 0
    integer :: tags(2) = 0
  end type point
  type, extends(point) :: place
    character(4) :: name = ''
  end type place
  integer :: n, grid(2, 0:2), status
  real(8), allocatable :: weights(:)
  logical :: t, flags(3)
  complex :: z
  character(6) :: title, names(2)
  type(place) :: places(3)
  character(200) :: s, message
  namelist /config/ n, grid, weights, t, flags, z, title, names, places
  namelist /short/ n, z, names, flags

  allocate (weights(3), source=0d0)
  grid = 0
  flags = .false.
  names = '------'
  open (10, status='scratch')
  write (10, '(a)') 'A title', '&other s = "&config n=9 /" /', '! &config n=8 /', ' &CONFIG', &
    ' N = 3, ! a comment', ' grid(:,0) = 1 2  Grid(2, 2:1:-1) = 3, 4', ' weights = 2*1.5', &
    ' flags = t, , t t', '', ' = .true. z = (1,', '2) title = ''a/b!c''', &
    ' names(2)(2:3) = "xy" places(1) = 1.5, 2, 3, "home"', ' places(2:3)%x = 4 5', &
    ' places%tags(2) = , 6, 7 places(3)%point%tags(1) = 8.0 /', '$config grid(2,1) = 10 11 $end'
  rewind (10)
  read (10, config)
  call check(n == 3 .and. all(grid == reshape([1, 2, 0, 4, 0, 3], [2, 3])), 'sections')
  call check(all(weights == [1.5d0, 1.5d0, 0d0]) .and. z == (1, 2), 'repeats')
  call check(t .and. all(flags .eqv. [.true., .false., .true.]), 'T as a name and as a value')
  call same(title//names(1)//names(2)//places(1)%name, 'a/b!c -------xy---home')
  call check(all(places%x == [1.5, 4., 5.]) .and. all(places%tags(2) == [3, 6, 7]), 'components')
  call check(places(3)%tags(1) == 8, 'a parent component')
  read (10, config)
  call check(grid(2, 1) == 10 .and. grid(1, 2) == 11, 'values after an element')
  read (10, config, iostat=status)
  call check(status == -1, 'no more groups')

  write (s, short, delim='apostrophe')
  call same(s, " &SHORT N= 3,Z= (1.,2.),NAMES= '------' '-xy---',FLAGS= T F T/")
  rewind (10)
  write (10, config, delim='quote', decimal='comma')
  places = place()
  weights = 0
  rewind (10)
  read (10, config, decimal='comma')
  call check(places(1)%name == 'home' .and. weights(2) == 1.5d0, 'reading back')

  call fails('&config,n=1 /', "A blank must follow the name of NAMELIST group 'config'")
  call fails('&config m=1 /', "'m' is not an item in NAMELIST group 'config'")
  call fails('&config n=1 2 /', "NAMELIST input group 'config' was not terminated at '2'")
  call fails('&config n 1 /', "No '=' found after item 'n' in NAMELIST group 'config'")
  call fails('&config n=1.5 /', "Bad character '.' in INTEGER input field")
  call fails('&config weights=4*1 /', "Too many repeated values for NAMELIST input group item &
             &'weights'")
  call fails('&config grid(1,3)=1 /', "Subscript 3 out of range 0..2 in NAMELIST group item &
             &'grid' dimension 2")
  call fails('&config title(5:7)="" /', "Bad substring bounds for NAMELIST input group item 'title'")
  call fails('&config places(1)%y=1 /', "NAMELIST component reference '%y' of input group item &
             &places is not a component of its derived type")
  call fails('&config n=1', 'End of file during input')
  deallocate (weights)

contains

  subroutine fails(text, expected)
    character(*), intent(in) :: text, expected
    read (text, config, iostat=status, iomsg=message)
    call check(status /= 0, text)
    call same(message, expected)
  end subroutine fails

  include 'Inputs/checks.inc'
end program namelist_io
