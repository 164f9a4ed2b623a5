! Unformatted files byte for byte: records, subrecords, byte order, direct and stream access.
program unformatted
  implicit none
  type padded
    integer(1) :: tag
    integer(4) :: value
  end type padded
  character(6) :: s
  character(200) :: message
  integer :: i, k, status, length
  integer, allocatable :: large(:)
  complex :: z
  type(padded) :: pair(2)

  open (10, file='a.bin', form='unformatted', status='replace')
  write (10) 'abc', 258_2
  write (10)
  write (10) padded(65, 66)
  close (10)
  call file_holds('a.bin', marker(5)//'abc'//char(2)//char(1)//marker(5)//marker(0)//marker(0)// &
                  marker(5)//'A'//marker(66)//marker(5))
  inquire (iolength=length) pair, z, s
  call check(length == 24, 'IOLENGTH')

  ! One record in three subrecords, as gfortran writes long ones, then an ordinary record.
  call save('a.bin', marker(-2)//'ab'//marker(2)//marker(-3)//'cde'//marker(-3)//marker(1)//'f'// &
            marker(-1)//marker(2)//'gh'//marker(2))
  open (10, file='a.bin', form='unformatted')
  read (10) s
  call same(s, 'abcdef')
  backspace (10)
  read (10) s(:1)
  read (10, iostat=status) s
  call check(status == 1003, 'reading more than the record has')
  read (10, iostat=status) s
  call check(status == -1, 'the end of the file')
  backspace (10)
  backspace (10)
  read (10) s(:2)
  call same(s(:2), 'gh')
  close (10)

  open (10, file='a.bin', form='unformatted', convert='big_endian', status='replace')
  write (10) (1.0, -2.0), 'ab'
  rewind (10)
  read (10) z
  call check(z == (1.0, -2.0), 'swapped bytes')
  close (10)
  call file_holds('a.bin', marker(167772160)//marker(32831)//marker(192)//'ab'//marker(167772160))
  open (10, file='a.bin', form='unformatted')
  read (10, iostat=status, iomsg=message) z
  call check(status == 1027 .and. index(message, 'CONVERT') > 0, 'the wrong byte order')
  close (10)

  large = [(i, i=1, 100000)]
  open (10, form='unformatted', status='scratch')
  write (10) 1, large, 2
  write (10) large(::2)
  rewind (10)
  large = 0
  read (10) k, large, k
  call check(k == 2 .and. large(100000) == 100000, 'a large record')
  read (10) large(50000:1:-1)
  call check(large(1) == 99999 .and. large(50000) == 1, 'sections')
  close (10)

  open (10, file='a.bin', access='direct', recl=6, status='replace')
  write (10, rec=2) 'abcdef'
  write (10, rec=1) 'xy'
  write (10, rec=1, iostat=status) 1_8
  call check(status == 1002, 'a direct record that overflows')
  write (10, rec=1) 'xy'
  read (10, rec=2) s(:3)
  call same(s(:3), 'abc')
  close (10)
  call file_holds('a.bin', 'xy'//marker(0)//'abcdef')

  open (10, file='a.bin', access='stream')
  write (10, pos=3) 1
  read (10) s(:2)
  inquire (10, pos=k, size=length)
  call check(s(:2) == 'ab' .and. k == 9 .and. length == 12, 'stream access')
  endfile (10)
  read (10, iostat=status) s
  call check(status == -1, 'the end of a stream')
  close (10)
  call file_holds('a.bin', 'xy'//marker(1)//'ab')
  deallocate (large)

contains

  character(4) function marker(value)
    integer, intent(in) :: value
    marker = transfer(value, marker)
  end function marker

  include 'Inputs/checks.inc'
end program unformatted
