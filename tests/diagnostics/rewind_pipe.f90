! A pipe cannot go back over more than the runtime still holds of it.
! RUN: abies %{flags} %s -o rewind_pipe
! RUN: seq 100000 | ./rewind_pipe | FileCheck %s
! CHECK: REWIND(UNIT=5) on a file that can only be read onward
program rewind_pipe
  implicit none
  integer :: i, number, status
  character(80) :: message = 'no error'
  do i = 1, 100000
    read (5, *) number
  end do
  rewind (5, iostat=status, iomsg=message)
  print '(a)', message
end program
