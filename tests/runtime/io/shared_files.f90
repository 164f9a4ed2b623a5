! One file on several units: any number read it, and one may write.
program shared_files
  implicit none
  character(8) :: line, action
  integer :: first, second, third, number, status
  open (newunit=first, file='data', action='write', status='replace')
  write (first, '(a)') 'one', 'two', 'wrong'
  backspace (first)
  write (first, '(a)') 'three'
  open (newunit=second, file='data', action='read')
  open (newunit=third, file='./data')
  read (second, '(/a)') line
  call same(line, 'two')
  read (third, '(a)') line
  call same(line, 'one')
  inquire (third, action=action)
  call same(action, 'READ')
  inquire (file='data', number=number)
  call check(number == first, 'INQUIRE names the writer')
  open (second, file='data', pad='no')
  read (second, '(a5)') line
  call same(line, 'three')

  open (20, file='data', action='write', iostat=status)
  call check(status > 0, 'a second writer')
  open (20, file='data', status='replace', iostat=status)
  call check(status > 0, 'replacing a file that is being written')
  close (first)
  open (20, file='data', position='append')
  write (20, '(a)') 'four'
  close (20)
  read (second, '(a4)') line
  call same(line, 'four')
contains
  include 'Inputs/checks.inc'
end program
