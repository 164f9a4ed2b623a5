! Random numbers follow flang's sequences, and a saved seed resumes them.
program random
  implicit none
  real :: x(4)
  real(8) :: y(3), again(3), many(10000)
  integer :: seed(1), n
  call random_number(x)
  if (any(int(x * 2.**25) /= [754, 2853215, 20178044, 29917508])) error stop 1
  call random_seed(size=n)
  if (n /= 1) error stop 2
  call random_seed(put=[1])
  call random_number(y)
  if (int(y(2) * 2d0**62, 8) /= int(z'05712BF119F23E00', 8)) error stop 3
  call random_seed(get=seed)
  call random_number(y)
  call random_seed(put=seed)
  call random_number(again(3:1:-1))
  if (any(again(3:1:-1) /= y)) error stop 4
  call random_init(.true., .false.)
  call random_number(x(1))
  if (int(x(1) * 2.**25) /= 754) error stop 5
  call random_number(many)
  if (any(many < 0 .or. many >= 1) .or. abs(sum(many) - 5000) > 150) error stop 6
  if (irand(0) /= 16807) error stop 7
  if (irand(7) /= 117649) error stop 8
end program
