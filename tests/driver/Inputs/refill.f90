program refill
  implicit none
  integer, allocatable :: list(:)
  list = pack([1, 2, 3], [1, 2, 3] > command_argument_count() + 1)
  if (any(list /= [2, 3])) error stop
end program
