! List-directed input from standard input, and the layout of list-directed output.
program list_directed
  implicit none
  integer :: k(6), i, status
  real(8) :: x(3)
  complex :: z(2)
  logical :: truth(2)
  character(12) :: words(4)

  k = -1
  read *, k
  print *, k
  k = -1
  read *, k
  print *, k
  read *, x, z, truth
  print *, x, z, truth
  read *, words
  write (*, *, delim='quote') words
  read (*, *, decimal='comma') x, z(1)
  write (*, *, decimal='comma', sign='plus') x, z(1)
  read (*, *, iostat=status) k(1)
  print *, status
  read (*, *, iostat=status) words(1)
  print *, status
  read (*, *, iostat=status) k(1:2)
  print *, status, k(1)

  print *, 0., -0., 1., .1, .01, 123456.7, 1e7, 1d15, 1d23, huge(1d0), 95442376.
  print *, 'one', 'two', 3, 'four', '', .true.
  print *, (i, i=1000, 1020)
  print *, repeat('long text ', 10), 1
  print *, ((1.2345678, -2.3456788e-20), i=1, 4)
  print *
  write (*, '(a)', advance='no') 'a prompt'
  print *, 'goes on'
end program list_directed
