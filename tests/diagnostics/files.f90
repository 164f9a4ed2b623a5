! The errors of connecting, positioning and transferring data to files.
program files
  implicit none
  character(300) :: message
  integer :: status, failures = 0
  integer :: n = 1, negative = -7, zero = 0, pair(2)
  integer(1) :: small
  character(11) :: yes = 'yes', scratch = 'scratch', new = 'new', direct = 'direct', binary = 'unformatted'
  character(kind=4, len=2) :: wide

  write (negative, *, iostat=status, iomsg=message) n
  call expect('Negative unit number is not allowed')
  rewind (negative, iostat=status, iomsg=message)
  call expect('Negative unit number is not allowed')
  flush (negative, iostat=status, iomsg=message)
  call expect('FLUSH attempted on a bad or unconnected unit number')
  backspace (10, iostat=status, iomsg=message)
  call expect('BACKSPACE on unconnected unit')
  wait (10, id=n, iostat=status, iomsg=message)
  call expect('WAIT(UNIT=) for a bad or unconnected unit number')
  open (10, file='a', access=direct, recl=4, position='append', iostat=status, iomsg=message)
  call expect("POSITION= may not be set with ACCESS='DIRECT'")
  open (10, file='a', form=binary, pad=yes, iostat=status, iomsg=message)
  call expect("FORM='UNFORMATTED' is not allowed with OPEN specifiers")
  open (10, file='a', status=scratch, iostat=status, iomsg=message)
  call expect("FILE= may not appear on OPEN with STATUS='SCRATCH'")
  open (newunit=n, status=new, iostat=status, iomsg=message)
  call expect("NEWUNIT= without FILE= or STATUS='SCRATCH'")
  open (10, status=new, iostat=status, iomsg=message)
  call expect("FILE= required on OPEN with STATUS='NEW' or 'REPLACE'")
  open (10, file='a', access=direct, iostat=status, iomsg=message)
  call expect("OPEN(UNIT=10,ACCESS='DIRECT'): record length is not known")
  open (10, file='a', recl=zero, iostat=status, iomsg=message)
  call expect('RECL= must be greater than zero')
  open (10, file='a', carriagecontrol='none'//yes(4:), iostat=status, iomsg=message)
  call expect("Only CARRIAGECONTROL='LIST' is supported")

  n = 1
  open (10, file='text', form='formatted', recl=300)
  open (11, file='text', action='write', iostat=status, iomsg=message)
  call expect('file is already connected to unit 10')
  open (10, file='text', status=new, iostat=status, iomsg=message)
  call expect('OPEN statement for connected unit may not have explicit STATUS=')
  open (10, access='stream', iostat=status, iomsg=message)
  call expect('ACCESS= may not be changed on an open unit')
  open (10, form=binary, iostat=status, iomsg=message)
  call expect('FORM= may not be changed on an open unit')
  open (10, action='read', iostat=status, iomsg=message)
  call expect('ACTION= may not be changed on an open unit')
  open (10, recl=8, iostat=status, iomsg=message)
  call expect('RECL= may not be changed for an open unit')
  inquire (10, recl=small, iostat=status, iomsg=message)
  call expect('INQUIRE result 300 overflows INTEGER(1)')
  wait (10, id=n, iostat=status, iomsg=message)
  call expect('WAIT(ID=nonzero) for an ID value that is not a pending operation')
  write (10, *, asynchronous='yes', iostat=status, iomsg=message) n
  call expect("on unit without OPEN(ASYNCHRONOUS='YES')")
  write (10, '(i1)', rec=1, iostat=status, iomsg=message) n
  call expect("REC= may not appear unless ACCESS='DIRECT'")
  write (10, iostat=status, iomsg=message) n
  call expect('Unformatted I/O on formatted file')
  write (10, '(i301)', iostat=status, iomsg=message) n
  call expect('in a fixed-size record of 300 bytes')
  endfile (10)
  write (10, *, iostat=status, iomsg=message) n
  call expect('WRITE after ENDFILE')
  close (10)

  call save(char(255)//new_line('a'))
  open (10, file='bytes', action='read', encoding='utf-8')
  write (10, *, iostat=status, iomsg=message) n
  call expect('Attempted output to read-only file')
  endfile (10, iostat=status, iomsg=message)
  call expect('ENDFILE(UNIT=10) on read-only file')
  read (10, '(a)', iostat=status, iomsg=message) wide
  call expect('UTF-8 decoding error')
  rewind (10)
  read (10, '(1x, i5)', advance='no', iostat=status, iomsg=message) n
  call expect('End of record during non-advancing input')
  close (10)
  open (10, file='bytes', action='write')
  read (10, *, iostat=status, iomsg=message) n
  call expect('Attempted input from write-only file')
  close (10)

  open (10, file='direct', access=direct, recl=4, form='formatted')
  write (10, '(i1)', iostat=status, iomsg=message) n
  call expect("No REC= was specified for a data transfer with ACCESS='DIRECT'")
  write (10, *, iostat=status, iomsg=message) n
  call expect('List-directed or NAMELIST I/O on direct-access file')
  write (10, '(i1)', advance='no', iostat=status, iomsg=message) n
  call expect('Non-advancing I/O attempted on direct access file')
  backspace (10, iostat=status, iomsg=message)
  call expect('BACKSPACE(UNIT=10) on direct-access file or unformatted stream')
  endfile (10, iostat=status, iomsg=message)
  call expect('ENDFILE(UNIT=10) on direct-access file')
  rewind (10, iostat=status, iomsg=message)
  call expect('REWIND(UNIT=10) on non-sequential file')
  close (10)

  call open_binary('ab')
  write (10, '(i1)', iostat=status, iomsg=message) n
  call expect('Formatted I/O on unformatted file')
  read (10, iostat=status, iomsg=message) n
  call expect('truncated record header')
  call open_binary(marker(8)//'abcd')
  read (10, iostat=status, iomsg=message) pair
  call expect('the file ends within the record')
  call open_binary(marker(4)//'abcd'//marker(5))
  read (10, iostat=status, iomsg=message) n
  call expect("header does not match its footer; if its byte order differs, use CONVERT='SWAP'")
  close (10)
  open (10, file='bytes', form=binary, position='append')
  backspace (10, iostat=status, iomsg=message)
  call expect('Erroneous unformatted sequential file record structure')
  call open_binary(marker(4)//'abcd'//marker(4))
  read (10, iostat=status, iomsg=message) pair
  call expect('Attempt to read 8 bytes at position 0 in a record of 4 bytes')
  close (10)
  open (10, file='direct', access=direct, recl=4)
  write (10, rec=1, iostat=status, iomsg=message) pair
  call expect('Attempt to write 8 bytes to position 0 in a fixed-size record of 4 bytes')

  do n = 1, 200
    open (newunit=small, status=scratch, iostat=status, iomsg=message)
    if (status /= 0) exit
  end do
  call expect('NEWUNIT= value -129 overflows INTEGER(1)')
  if (failures > 0) error stop
contains
  include 'Inputs/expect.inc'

  character(4) function marker(length)
    integer, intent(in) :: length
    marker = transfer(length, marker)
  end function

  subroutine save(bytes)
    character(*), intent(in) :: bytes
    open (10, file='bytes', access='stream', status='replace')
    write (10) bytes
    close (10)
  end subroutine

  subroutine open_binary(bytes)
    character(*), intent(in) :: bytes
    close (10)
    call save(bytes)
    open (10, file='bytes', form='unformatted')
  end subroutine
end program
