! Numeric and logical input fields, exact rounding, and values that survive being written and read.
program number_input
  implicit none
  character(1200) :: s
  real(8) :: x
  real :: y, z
  integer :: i, k(3), status
  integer(1) :: small
  integer(8) :: bits, seed
  logical :: truth(3)

  call reads('  1.5 ', '(f6.2)', 1.5d0)
  call reads('  150 ', '(f6.2)', 1.5d0)
  call reads('  15  ', '(bz,f6.2)', 15d0)
  call reads('1 5.  ', '(f6.2)', 15d0)
  call reads('      ', '(f6.2)', 0d0)
  call reads('1.5+2', '(f5.0)', 150d0)
  call reads('1.5d-1', '(3p,f6.0)', 0.15d0)
  call reads('1.5', '(2p,f6.0)', 0.015d0)
  call reads('1,5', '(dc,f6.0)', 1.5d0)
  call reads('0x1.8p1', '(f7.0)', 3d0)
  call reads('9007199254740993', '(f30.0)', 9007199254740992d0)
  call reads('9007199254740993', '(rc,f30.0)', 9007199254740994d0)
  call reads('9007199254740993.'//repeat('0', 900)//'1', '(f999.0)', 9007199254740994d0)
  call reads('0.1', '(rd,f3.0)', nearest(0.1d0, -1d0))
  call reads('-0.1', '(rd,f4.0)', -0.1d0)
  call reads('2.4703282292062328e-324', '(f30.0)', transfer(1_8, x))
  call reads('2.4703282292062327e-324', '(f30.0)', 0d0)
  call reads('1e-99999', '(ru,f30.0)', transfer(1_8, x))
  call reads('1.7976931348623158e308', '(f30.0)', huge(x))
  call reads('-Infinity', '(f30.0)', transfer(-4503599627370496_8, x))
  call refuses('1.8e308', 1036)
  call refuses('1.5x', 1030)
  call refuses('1e', 1030)
  call refuses('1.2.3', 1030)
  call refuses('nan(', 1030)

  s = '-12, 3  4  7'
  read (s, '(i6,i5,bz,i4)') k
  call check(all(k == [-12, 34, 70]), 'commas and blanks in integers')
  s = '101 777 fF'
  read (s, '(b3,o4,z3)') k
  call check(all(k == [5, 511, 255]), 'B, O and Z')
  s = '-128 128'
  read (s, '(i4)') small
  call check(small == -127 - 1, 'the least integer')
  read (s, '(4x,i4)', iostat=status) small
  call check(status == 1035, 'integer overflow')
  read (s, '(4x,z4)', iostat=status) small
  call check(status == 1034, 'hexadecimal overflow')
  s = ' .true.  Fx   t'
  read (s, '(l7,l4,l4)') truth
  call check(all(truth .eqv. [.true., .false., .true.]), 'logicals')
  s = '(a4)'
  read (s, s, iostat=status) truth(2)
  call check(status == 1005, 'a logical cannot hold characters')

  seed = 88172645463325252_8
  do i = 1, 3000
    seed = ieor(seed, shiftl(seed, 13))
    seed = ieor(seed, shiftr(seed, 7))
    seed = ieor(seed, shiftl(seed, 17))
    bits = ibclr(ibclr(seed, 52), 23) ! neither an infinity nor a NaN
    y = transfer(bits, y)
    write (s(:99), *) transfer(bits, x), y
    read (s(:99), *) x, z
    call check(transfer(x, bits) == bits .and. transfer(y, i) == transfer(z, i), 'shortest digits')
    write (s(:99), '(es25.16e3)') x
    read (s(:99), '(f25.0)') x
    call check(transfer(x, bits) == bits, 'seventeen digits')
  end do

contains

  subroutine reads(text, format, expected)
    character(*), intent(in) :: text, format
    real(8), intent(in) :: expected
    read (text, format) x
    call check(transfer(x, bits) == transfer(expected, bits), text)
  end subroutine reads

  subroutine refuses(text, expected)
    character(*), intent(in) :: text
    integer, intent(in) :: expected
    read (text, *, iostat=status) x
    call check(status == expected, text)
  end subroutine refuses

  include 'Inputs/checks.inc'
end program number_input
