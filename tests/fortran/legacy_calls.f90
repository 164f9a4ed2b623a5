! ENTRY, alternate returns, statement functions, and calls that do not match their procedures.
program legacy_calls
  implicit none
  integer, external :: whole, apply
  real(8), external :: fraction_of
  complex, external :: both
  character(5), external :: padded, starred
  character(2), external :: any_length
  real, external :: apply_real
  intrinsic :: sqrt, iabs
  external :: choose
  integer :: n, words(4)
  real :: work(4), square, x
  real(8) :: double
  complex :: pairs(2)
  square(x) = x * x + n

  call start(5)
  call add(2, 3)
  call fetch(n)
  if (n /= 11 .or. square(2.0) /= 15) error stop 1
  if (whole(7) /= 7 .or. fraction_of(1, 4) /= 0.25d0 .or. both() /= (1, 2)) error stop 2
  if (padded('ab') /= 'ab' .or. starred(3) /= '***' .or. any_length() // '|' /= 'ab|') error stop 3

  call choose(2, *10, *20)
  error stop 4
10 error stop 5
20 call choose(3, *10, *10)
  call relay(choose, *30)
  error stop 6

  ! One work array serves as several types.
30 work = 1
  call fill_integers(work, 4)
  if (transfer(work(3), n) /= 3) error stop 7
  call fill_integers(words, 4)
  call fill_integers(words(3), 2)
  if (any(words /= [1, 2, 1, 2])) error stop 8
  double = 1
  call fill_integers(double, 2)
  if (any(transfer(double, words(:2)) /= [1, 2])) error stop 9
  pairs = [(1, 2), (3, 4)]
  call double_reals(pairs, 4)
  if (pairs(2) /= (6, 8)) error stop 10
  call takes_hollerith(4habcd, n)
  if (n /= transfer('abcd', n)) error stop 11
  if (apply(iabs, -4) /= 4 .or. apply(whole, 3) /= 3 .or. apply_real(sqrt, 9.0) /= 3) error stop 12
  call few_arguments()
  call many_arguments()
end program

subroutine start(first)
  integer, save :: total
  integer :: first, a, b, out
  total = first
  return
entry add(a, b)
  total = total + a * b
  return
entry fetch(out)
  out = total
end subroutine

integer function whole(n)
  real(8) :: fraction_of
  complex :: both
  whole = n
  return
entry fraction_of(n, m)
  fraction_of = dble(n) / m
  return
entry both()
  both = (1, 2)
end function

character(5) function padded(text)
  character(*) :: text
  character(5) :: starred
  padded = text
  return
entry starred(n)
  starred = repeat('*', n)
end function

character(*) function any_length()
  any_length = 'abcdef'
end function

subroutine choose(n, *, *)
  return n
end subroutine

subroutine relay(callee, *)
  external :: callee
  call callee(1, *10, *20)
20 return
10 return 1
end subroutine

subroutine fill_integers(a, n)
  integer :: a(*)
  a(:n) = [(i, i=1, n)]
end subroutine

subroutine double_reals(a, n)
  real :: a(n)
  a = 2 * a
end subroutine

subroutine takes_hollerith(word, copy)
  integer :: word, copy
  copy = word
end subroutine

integer function apply(f, n)
  integer, external :: f
  apply = f(n)
end function

real function apply_real(f, x)
  apply_real = f(x)
end function

subroutine set_first(a, unused)
  integer :: a, unused
  a = 42
end subroutine

subroutine few_arguments()
  call set_first(n)
  if (n /= 42) error stop 13
end subroutine

subroutine many_arguments()
  call set_first(n, 1, 2.0)
  if (n /= 42) error stop 14
end subroutine
