! Groups, reversion, tabs, text and faults in formats, on internal units.
program format_control
  implicit none
  character(30) :: s, page(4), format
  character(4) :: pieces(5) = ['(i2,', 'xxxx', '1x,i', 'xxxx', '3)  ']
  character(100) :: message
  character(3) :: word
  integer :: i, status, k(4)

  write (s, '(i5.3,i0,i3.0,sp,i3,ss,i2,b6.4,o3,z0)') 7, -12, 0, 5, 100, 5, 8, 255
  call same(s, '  007-12    +5**  0101 10FF')
  write (s, '(a,a5,a2,l2,g0,g3.1)') 'ab', 'cd', 'xyz', .true., 12, .false.
  call same(s, 'ab   cdxy T12  F')
  write (s, '(t5,a,tl4,a,tr2,a,t1,a,9x)') 'ab', 'c', 'd', 'e'
  call same(s, 'e c ad')
  write (s, '(''it''''s'',1x,"a ""b""")')
  call same(s, 'it''s a "b"')
  write (s, '(*(i0,:,","))') 1, 2, 3
  call same(s, '1,2,3')
  format = ' ( 3Ha,b 2 I 2 , 1pe9.2 ) junk'
  write (s, format) 1, 2, 3.0
  call same(s, 'a,b 1 2 3.00E+00')
  write (s, pieces(1:5:2)) 1, 2
  call same(s, ' 1   2')

  page = '?'
  write (page, '("h",i2,2(i3),i4)') (i, i=1, 9)
  call same(page(1)//page(2)//page(3)//page(4), pad('h 1  2  3   4')//pad('  5  6   7')// &
            pad('  8  9')//'?')
  write (page(4:1:-1), '(((i2,"a")),i3/)') 1, 2, 3, 4
  call same(page(4)//page(3)//page(2)//page(1), pad(' 1a  2')//pad('')//' 3a  4')
  read (page(4:1:-2), '(i2,1x,i3)') k
  call check(all(k == [1, 2, 3, 4]), 'reversion on input')

  ! One variable holds one format after another.
  do i = 1, 3
    write (format, '("(i",i0,")")') i
    write (s, format) 7
    call same(s, repeat(' ', i - 1)//'7')
  end do
  write (s, '(a,i2)') trim(nested(2)), 9
  call same(s, '0 1 2 9')

  s = 'abcdef'
  read (s, '(a5)') word
  call same(word, 'cde')
  read (s, '(t3,a1)') word
  call same(word, 'c')
  read (s(:2), '(a)', pad='no', iostat=status) word
  call check(status == 1003, 'PAD=NO')
  read (s, '(a/a)', iostat=status) word, word
  call check(status == -1, 'reading past the last record')
  write (word, '(a)', iostat=status) 'four'
  call check(status == 1002 .and. word == 'fou', 'a record that overflows')
  write (word, '(i1)', iostat=status) 1, 2
  call check(status == 1004, 'writing past the last record')

  call fails('i2', "FORMAT lacks initial '('; at offset 0 in format 'i2'")
  call fails('(i2', "FORMAT missing at least one ')'; at offset 3 in format '(i2'")
  call fails('(y)', "Unknown 'Y' edit descriptor in FORMAT; at offset 2 in format '(y)'")
  call fails('(f4.1)', "Data edit descriptor 'F' may not be used with an INTEGER data item")
  call fails('(3x)', "Unlimited repetition in FORMAT lacks data edit descriptors; at offset 1 in &
             &format '(3x)'")
  call fails('(i9999999999)', "FORMAT integer field out of range; at offset 12 in format &
             &'(i9999999999)'")

contains

  character(30) function pad(text)
    character(*), intent(in) :: text
    pad = text
  end function pad

  recursive function nested(depth) result(text)
    integer, intent(in) :: depth
    character(20) :: text
    text = '0'
    if (depth > 0) write (text, '(a,i2)') trim(nested(depth - 1)), depth
  end function nested

  subroutine fails(bad, expected)
    character(*), intent(in) :: bad, expected
    write (s, bad, iostat=status, iomsg=message) 1
    call check(status == 1005, bad)
    call same(message, expected)
  end subroutine fails

  include 'Inputs/checks.inc'
end program format_control
