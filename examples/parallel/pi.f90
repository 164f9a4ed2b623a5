! The midpoint rule for the area under 4 / (1 + x**2), on any number of threads.
program pi
  implicit none
  integer, parameter :: steps = 1000000
  real(8) :: x, area
  integer :: i

  area = 0
  !$omp parallel do private(x) reduction(+:area)
  do i = 1, steps
    x = (i - 0.5d0)/steps
    area = area + 4/(1 + x**2)
  end do
  print '(f10.8)', area/steps
end program
