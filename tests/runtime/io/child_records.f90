! A child READ meets the end of its record, and leaves the parent to move past it.
module strings
  implicit none
  type :: string
    character(:), allocatable :: text
  end type
  interface read(formatted)
    module procedure read_rest_of_line
  end interface
contains
  subroutine read_rest_of_line(x, unit, iotype, v, iostat, iomsg)
    class(string), intent(inout) :: x
    integer, intent(in) :: unit, v(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    character(4) :: piece
    integer :: n, k
    x%text = ''
    do k = 1, 100
      if (iotype == 'DTplain') then
        read (unit, '(a)', iostat=iostat) piece
        n = len_trim(piece)
      else
        read (unit, '(a)', advance='no', size=n, iostat=iostat) piece
      end if
      x%text = x%text // piece(:n)
      if (iostat /= 0) exit
    end do
    if (.not. is_iostat_eor(iostat)) error stop 'no end of record'
    iostat = 0
  end subroutine
end module

program child_records
  use strings
  implicit none
  character, parameter :: nl = achar(10)
  character(*), parameter :: accesses(2) = ['sequential', 'stream    ']
  type(string) :: a, b, c
  character(6) :: line
  integer :: i
  call save('lines', 'abc' // nl // 'eight by' // nl // 'plain' // nl // 'third' // nl // 'no end')
  do i = 1, 2
    open (10, file='lines', access=accesses(i), form='formatted')
    read (10, *) a, b
    call same(a%text // '|' // b%text, 'abc|eight by')
    read (10, '(dt"plain")') c
    call same(c%text, 'plain')
    read (10, '(a)') line
    call same(line, 'third')
    read (10, '(dt)') c
    call same(c%text, 'no end')
    close (10)
  end do
  read (line, '(dt)') c
  call check(c%text == 'third' .and. len(c%text) == 6, 'an internal unit')
contains
  include 'Inputs/checks.inc'
end program
