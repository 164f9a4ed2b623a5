! `**`, NINT and loops with INTEGER(16), for which flang itself takes a narrower kind.
! UNSUPPORTED: i686, tcc
program integer16_powers
  implicit none
  integer(16) :: two, large, list(2), i
  character(70) :: text
  integer :: n
  real(8) :: x

  n = 100 + command_argument_count()
  two = n / 50
  large = two**n
  if (large /= 1267650600228229401496703205376_16) stop 1
  if (2**(two*50) /= large .or. (two*150)**2 /= 90000 .or. two**(-n) /= 0) stop 2
  list = [two + 1, -two]**(n - 25)
  if (any(list /= [608266787713357709119683992618861307_16, -37778931862957161709568_16])) stop 3

  x = real(two, 8)
  if (x**(two*5) /= 1024 .or. x**(-two) /= 0.25d0) stop 4
  if ((1 - x)**large /= 1 .or. (1 - x)**(large + 1) /= -1) stop 5
  if ((1/x)**large /= 0 .or. x**(-large) /= 0 .or. (1/x)**(two**40) /= 0) stop 6
  if (cmplx(0, x - 1, 8)**(large + 3) /= (0, -1)) stop 7

  if (nint(x**n, 16) /= large .or. nint(-x - 0.5d0, 16) /= -3) stop 8
  if (nint(real(x)**n, 16) /= large) stop 9

  if (any([(i, i=large, large + 3, two)] /= large + [0, 2])) stop 10
  if (any([(i, 0_16, i=-large, -large - 1, -1)] /= [-large, 0_16, -large - 1, 0_16])) stop 11
  write (text, '(2i32)') (i, i=large, large + 1)
  read (text, *) list
  if (any(list /= large + [0, 1]) .or. i /= large + 2) stop 12
  do i = large, large + 1
    list(i - large + 1) = -i
  end do
  if (any(list /= -large - [0, 1]) .or. i /= large + 2) stop 13
  forall (i=large:large + 1) list(i - large + 1) = i
  if (any(list /= large + [0, 1])) stop 14
  do concurrent (i=-large:-large + 1)
    list(i + large + 1) = i
  end do
  if (any(list /= -large + [0, 1])) stop 15
  if (mod(-large, two + 5) /= -2 .or. modulo(-large, two + 5) /= 5) stop 16
end program
