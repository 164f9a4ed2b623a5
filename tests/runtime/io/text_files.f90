! Formatted files: positioning, non-advancing I/O, direct and stream access, and long records.
program text_files
  use, intrinsic :: iso_fortran_env, only: iostat_end, iostat_eor
  implicit none
  character, parameter :: nl = achar(10)
  character(8) :: s
  character(:), allocatable :: long
  integer :: i, k, status, count, position

  open (10, file='a.txt', status='replace')
  write (10, '(i0)') (i, i=1, 30000)
  do i = 30000, 2, -1
    backspace (10)
  end do
  read (10, *) k
  call check(k == 2, 'BACKSPACE')
  write (10, '(a)') 'last'
  read (10, *, iostat=status) k
  call check(status == iostat_end, 'a write ends the file')
  write (10, *, iostat=status) k
  call check(status == 1017, 'a write after the end')
  backspace (10)
  write (10, '(a,2x)', advance='no') 'ab'
  write (10, '(t1,a,tl2,a)', advance='no') 'cde', 'X'
  close (10)
  call file_holds('a.txt', '1'//nl//'2'//nl//'last'//nl//'ab  cXe'//nl)

  open (10, file='a.txt', position='append')
  write (10, '(a)') 'more'
  rewind (10)
  read (10, '(/)')
  read (10, '(a3)', advance='no', size=count) s
  call check(s == 'las' .and. count == 3, 'part of a record')
  read (10, '(a3)', advance='no', size=count, iostat=status) s
  call check(s == 't' .and. count == 1 .and. status == iostat_eor, 'the end of a record')
  read (10, '(a2)', advance='no') s
  write (10, '(a)') '!'
  backspace (10)
  backspace (10)
  read (10, '(a)') s
  call same(s, 'last')
  read (10, '(a)') s
  endfile (10)
  close (10)
  call file_holds('a.txt', '1'//nl//'2'//nl//'last'//nl//'ab!'//nl)

  open (10, file='a.txt', access='direct', form='formatted', recl=4, status='replace')
  write (10, '(i2)', rec=2) 2, 3
  write (10, '(a)', rec=1) 'one'
  write (10, '(a)', rec=4, iostat=status) 'fives'
  call check(status == 1002, 'a direct record that overflows')
  read (10, '(i4)', rec=3) k
  inquire (10, nextrec=position)
  call check(k == 3 .and. position == 4, 'direct access')
  read (10, '(i4)', rec=9, iostat=status) k
  call check(status /= 0, 'a record that does not exist')
  close (10)
  call file_holds('a.txt', 'one  2   3      ')

  open (10, file='a.txt', access='stream', form='formatted', status='replace')
  write (10, '(a)') 'ab'//nl//'cd'
  inquire (10, pos=position)
  write (10, '(a)') 'old text'
  write (10, '(a)', pos=position, advance='no') 'new'
  read (10, '(a)', pos=4) s
  call check(s == 'cd' .and. position == 7, 'stream positions')
  close (10)
  call file_holds('a.txt', 'ab'//nl//'cd'//nl//'new')

  long = repeat('0123456789', 30000)
  open (10, status='scratch')
  write (10, '(a)') 'first', long, 'after'
  backspace (10)
  backspace (10)
  long(:) = ''
  read (10, '(a)') long, s
  call check(long == repeat('0123456789', 30000) .and. s == 'after', 'a long record')
  deallocate (long)

contains
  include 'Inputs/checks.inc'
end program text_files
