! Data files as editors save them read like clean ones; UTF-8 files; wide internal units.
program saved_files
  implicit none
  character, parameter :: lf = achar(10), cr = achar(13), tab = achar(9)
  character(*), parameter :: mark = char(239)//char(187)//char(191)
  character(*), parameter :: alpha = char(206)//char(177), euro = char(226)//char(130)//char(172)
  character(kind=4, len=*), parameter :: wide = char(945, 4)//4_'b'//char(8364, 4)
  character(kind=4, len=12) :: line(2), word
  character(kind=2, len=6) :: middle
  character(80) :: message
  integer :: n, status

  call reads('', lf, ' ', lf)
  call reads('', cr//lf, ' ', cr//lf)
  call reads('', cr, ' ', cr)
  call reads(mark, lf, ' ', '')
  call reads(mark, cr//lf, tab, cr)
  call reads('', lf, tab//' ', lf//lf)

  call save('data.txt', char(255)//char(254)//'1'//char(0)//lf//char(0))
  open (10, file='data.txt')
  read (10, *, iostat=status, iomsg=message) n
  call check(status > 0 .and. index(message, 'UTF-16') > 0, 'UTF-16 is named')
  close (10)

  open (10, file='data.txt', encoding='utf-8', status='replace')
  write (10, '(a,t5,i2)') wide, 42
  write (10, *, delim='quote') wide
  rewind (10)
  read (10, '(1x,a2,1x,i2)') word, n
  call check(word == wide(2:) .and. n == 42, 'columns count characters')
  read (10, *) word
  call check(word == wide, 'a quoted UTF-8 value')
  close (10)
  call file_holds('data.txt', alpha//'b'//euro//' 42'//lf//' "'//alpha//'b'//euro//'"'//lf)

  call save('data.txt', 'a'//euro(:2)//lf)
  open (10, file='data.txt', encoding='utf-8')
  read (10, '(a)', iostat=status) word
  call check(status == 1028, 'a broken UTF-8 sequence')

  write (line, '(a,2x,i3/f4.1)') wide, 12, 1.5
  call check(line(1) == wide//4_'   12' .and. line(2) == 4_' 1.5', 'a wide internal unit')
  read (line, *) word, n
  call check(word == wide .and. n == 12, 'reading a wide internal unit')
  write (middle, '(a,i2)') wide, 7
  call check(middle == char(945, 2)//2_'b'//char(8364, 2)//2_' 7', 'two-byte characters')

contains

  subroutine reads(start, newline, blank, finish)
    character(*), intent(in) :: start, newline, blank, finish
    character(6) :: name, last
    real :: x(2)
    integer :: k
    namelist /group/ k
    call save('data.txt', start//'12'//newline//'abc'//newline//blank//'1.5'//blank//newline// &
              newline//'2.5'//newline//'&Group'//blank//'K'//blank//'=7'//newline//'/'//newline// &
              'end'//finish)
    open (10, file='data.txt', action='read')
    read (10, '(i5/a)') n, name
    read (10, *) x
    read (10, group)
    read (10, '(a)') last
    call check(n == 12 .and. all(x == [1.5, 2.5]) .and. k == 7, 'numbers in a saved file')
    call same(name//last, 'abc   end')
    read (10, *, iostat=status) n
    call check(status == -1, 'the end of a saved file')
    close (10)
  end subroutine reads

  include 'Inputs/checks.inc'
end program saved_files
