! INTEGER(16), and reals of kinds 2, 3 and 10.
! UNSUPPORTED: wasm32, i686, aarch64, tcc
program wide_kinds
  implicit none
  character(100) :: s
  integer(16) :: big
  real(2) :: half(1)
  real(3) :: brain(1)
  real(10) :: long
  integer(2) :: half_bits, brain_bits
  integer :: status
  equivalence (half, half_bits), (brain, brain_bits)

  s = '-170141183460469231731687303715884105728 170141183460469231731687303715884105728'
  read (s(41:), *, iostat=status) big
  call check(status == 1035, 'overflow of INTEGER(16)')
  read (s, *) big
  write (s, '(i0,1x,z0)') big, big
  call same(s, '-170141183460469231731687303715884105728 80000000000000000000000000000000')

  s = '0.1 0.1 0.1'
  read (s, *) half, brain, long
  call check(half_bits == int(z'2E66', 2) .and. brain_bits == int(z'3DCD', 2), 'short reals')
  write (s, '(2f12.9,f28.25)') half, brain, long
  call same(s, ' 0.099975586 0.100097656 0.1000000000000000000013553')
  write (s, *) half, brain, long, huge(long)
  call same(s, ' .1 .1 .1 1.189731495357231765E+4932')
  s = '3.6e-4951'
  read (s, *) long
  write (s, '(z0,es16.5e4)') long, long
  call same(s, '1   3.64520E-4951')

contains
  include 'Inputs/checks.inc'
end program wide_kinds
