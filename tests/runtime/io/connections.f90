! OPEN, CLOSE and INQUIRE, and the errors of statements that do not suit a connection.
program connections
  implicit none
  character(12) :: a(9), word
  character(120) :: s
  integer :: unit, other, status, number, length, size
  logical :: exists, opened

  open (newunit=unit, file='a.txt  ', status='new', decimal='comma', delim='quote', recl=40)
  call describes('SEQUENTIAL READWRITE FORMATTED a.txt ASIS COMMA QUOTE NEAREST YES')
  write (unit, *) 1.5, 'a'
  open (unit, round='up', pad='no')
  call describes('SEQUENTIAL READWRITE FORMATTED a.txt APPEND COMMA QUOTE UP NO')
  inquire (file='a.txt', number=number, recl=length, size=size, opened=opened)
  call check(opened .and. number == unit .and. length == 40 .and. size == 9, 'INQUIRE by file')
  open (newunit=other, file='a.txt', action='write', iostat=status)
  call check(status == 1037, 'a file with two writers')
  open (unit, form='unformatted', iostat=status)
  call check(status > 0, 'changing the form')
  write (unit, iostat=status) 1
  call check(status == 1019, 'unformatted I/O on a formatted file')
  write (unit, '(a)', rec=1, iostat=status) 'a'
  call check(status > 0, 'REC= on a sequential file')
  close (unit)
  call file_holds('a.txt', ' 1,5 "a"'//achar(10))
  write (unit, *, iostat=status) 1
  call check(status == 1042, 'a closed NEWUNIT')

  ! An OPEN that is refused must leave the file alone.
  word = 'sideways'
  open (10, file='a.txt', status='replace', access=word, iostat=status, iomsg=s)
  call same(s, "Invalid ACCESS='sideways    '")
  word = 'direct'
  open (10, file='a.txt', status='replace', access=word, iostat=status)
  inquire (file='a.txt', size=size)
  call check(status > 0 .and. size == 9, 'direct access without RECL=')
  open (10, file='a.txt', status='new', iostat=status)
  call check(status > 0, 'STATUS=NEW on a file that exists')
  open (10, file='missing.txt', status='old', iostat=status)
  inquire (file='missing.txt', exist=exists)
  call check(status > 0 .and. .not. exists, 'STATUS=OLD on a missing file')

  open (10, file=' ', iostat=status)
  call check(status > 0, 'a blank file name')

  unit = 10
  open (unit, file='a.txt', action='read', position='rewind')
  call describes('SEQUENTIAL READ FORMATTED a.txt REWIND POINT NONE NEAREST YES')
  write (unit, *, iostat=status) 1
  call check(status == 1012, 'writing to a file opened for reading')
  open (unit, file='b.bin', access='stream', action='write', asynchronous='yes')
  call describes('STREAM WRITE UNFORMATTED b.bin ASIS UNDEFINED UNDEFINED UNDEFINED UNDEFINED')
  write (unit, asynchronous='yes', id=number) 'abc'
  wait (unit, id=number)
  call check(ftell(unit) == 3, 'FTELL')
  call fseek(unit, -2, 2, status)
  write (unit) 'X'
  close (unit)
  call file_holds('b.bin', 'aXc')
  open (unit, file='b.bin')
  close (unit, status='delete')
  inquire (file='b.bin', exist=exists)
  inquire (unit, opened=opened, number=number)
  call check(.not. exists .and. .not. opened .and. number == -1, 'STATUS=DELETE')

  write (27, '(a)') 'implicit'
  close (27)
  call file_holds('fort.27', 'implicit'//achar(10))
  write (2_8**40 + unit, *, iostat=status) 1
  call check(status == 1029, 'a unit number that is too large')

contains

  subroutine describes(expected)
    character(*), intent(in) :: expected
    integer :: i
    inquire (unit, access=a(1), action=a(2), form=a(3), name=a(4), position=a(5), decimal=a(6), &
             delim=a(7), round=a(8), pad=a(9))
    write (s, '(*(a,1x))') (trim(a(i)), i=1, 9)
    call same(s, expected)
  end subroutine describes

  include 'Inputs/checks.inc'
end program connections
