! Every edit descriptor for reals, in every rounding mode.
program real_output
  implicit none
  character(420) :: s, format
  integer :: status
  real(8) :: infinity, nan, least
  infinity = transfer(9218868437227405312_8, infinity)
  nan = transfer(-1_8, nan)
  least = transfer(1_8, least)

  call shows(3.14159d0, '(f8.3)', '   3.142')
  call shows(0.5d0, '(f4.2)', '0.50')
  call shows(0.49d0, '(rc,g0.0)', '0.')
  call shows(0.04999999d0, '(rc,f3.1)', '0.0')
  call shows(0.5d0, '(f3.2)', '.50')
  call shows(0.5d0, '(f2.2)', '**')
  call shows(0d0, '(f0.0)', '0.')
  call shows(-0.001d0, '(f6.2)', ' -0.00')
  call shows(9.996d0, '(f5.2)', '10.00')
  call shows(1.5d0, '(sp,dc,2p,f8.1)', '  +150,0')
  call shows(0.1d0, '(f0.30)', '.100000000000000005551115123126')
  call shows(1d22, '(f0.1)', '10000000000000000000000.0')
  call shows(1234.5d0, '(e12.4)', '  0.1234E+04')
  call shows(1234.5d0, '(d10.3)', ' 0.123D+04')
  call shows(1234.5d0, '(2p,e12.4)', '  12.345E+02')
  call shows(1234.5d0, '(-2p,e12.4)', '  0.0012E+06')
  call shows(1d-200, '(e10.3)', ' 0.100-199')
  call shows(1d-200, '(e11.3e2)', '***********')
  call shows(1d-200, '(es0.1e0)', '1.0E-200')
  call shows(least, '(es12.4e3)', ' 4.9407E-324')
  call shows(12345d0, '(en12.2)', '   12.34E+03')
  call shows(999.996d0, '(en12.2)', '    1.00E+03')
  call shows(0.00012d0, '(en12.2)', '  120.00E-06')
  call shows(1.5d0, '(ex0.0)', '0XC.P-3')
  call shows(0.1d0, '(ex14.3e2)', '   0XC.CCDP-07')
  call shows(99.94d0, '(g10.3,"<")', '  99.9    <')
  call shows(999.5d0, '(g10.3,"<")', ' 0.100E+04<')
  call shows(0.09996d0, '(g10.3,"<")', ' 0.100    <')
  call shows(-1d4, '(g9.5,"<")', '*********<')
  call shows(0.25d0, '(g0)', '.25')
  call shows(1d100, '(g0)', '.1E+101')
  call shows(infinity, '(f5.1)', '  Inf')
  call shows(-infinity, '(e3.1)', '***')
  call shows(nan, '(sp,g0)', 'NaN')

  call rounds(0.125d0, '0.12 0.13 0.12 0.12 0.13')
  call rounds(-0.375d0, '-.38 -.37 -.38 -.37 -.38')
  call rounds(1d-30, '0.00 0.01 0.00 0.00 0.00')
  call rounds(-1d-30, '-.00 -.00 -.01 -.00 -.00')
  call rounds(0.004999999d0, '0.00 0.01 0.00 0.00 0.00')
  call rounds(0.5d0, '0.50 0.50 0.50 0.50 0.50')

  write (s, '(f0.0)') huge(1d0)
  call same(s(:20)//s(300:), '17976931348623157081'//'4124858368.')
  write (s, '(f0.10,1x,es9.2)') 0.1, tiny(1.0)
  call same(s, '.1000000015  1.18E-38')
  write (s, '(2f5.1)') (1.25, -2.75)
  call same(s, '  1.2 -2.8')
  format = '(5p,e12.3)'
  write (s, format, iostat=status) 1.0
  call check(status == 1031, 'a scale factor beyond d+1')

contains

  subroutine shows(x, format, expected)
    real(8), intent(in) :: x
    character(*), intent(in) :: format, expected
    write (s, format) x
    call same(s, expected)
  end subroutine shows

  subroutine rounds(x, expected)
    real(8), intent(in) :: x
    character(*), intent(in) :: expected
    write (s, '(rn,f4.2,1x,ru,f4.2,1x,rd,f4.2,1x,rz,f4.2,1x,rc,f4.2)') x, x, x, x, x
    call same(s, expected)
  end subroutine rounds

  include 'Inputs/checks.inc'
end program real_output
