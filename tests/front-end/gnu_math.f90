! GNU's names for mathematical functions: undeclared, typed, and named in an INTRINSIC statement.
! REQUIRES: plugin
program gnu_math
  implicit none
  intrinsic :: dlgama
  double precision :: dgamma, x
  complex(8) :: z
  real :: gamma, y

  x = 4 + command_argument_count()
  y = real(x)
  gamma = algama(y)
  z = complex(x, -1)
  call expect(1, dgamma(x), 6d0)
  call expect(2, dlgama(x) + lgamma(x), 2*log(6d0))
  call expect(3, sum(dgamma([x, x + 1])), 30d0)
  if (abs(gamma - log(6.0)) > 1e-6) stop 4
  if (realpart(z) /= 4 .or. imagpart(z) /= -1 .or. kind(realpart(z)) /= 8) stop 5
  if (kind(complex(1, 2.0)) /= 4 .or. complex(y, realpart(z)) /= (4, 4)) stop 6
  if (dsind(45*x) /= 0 .or. dcosd(15*x) /= 0.5d0 .or. dsind(-67.5d0*x) /= 1) stop 7
  call expect(8, dtand(11.25d0*x) + dcotand(45d0) + cotand(45d0), 3d0)
  call expect(9, dacosd(0.5d0) + dasind(0.5d0) + datand(1d0) + datan2d(x, -x), 270d0)
  call expect(10, cotan(x) + dcotan(x), 2/tan(x))
  call expect(11, dacosh(x) + dasinh(x) + datanh(1/x), acosh(x) + asinh(x) + atanh(1/x))
  call expect(12, dbesj0(x) + besj1(x) + dbesjn(2, x), sum(bessel_jn([0, 1, 2], x)))
  call expect(13, besy0(x) + dbesy1(x) + besyn(2, x), sum(bessel_yn([0, 1, 2], x)))
  if (abs(besj0(y) - bessel_j0(y)) > 1e-6) stop 14
  call expect(15, abs(zsqrt(z) + zexp(z) + zlog(z)), abs(sqrt(z) + exp(z) + log(z)))
  call expect(16, abs(zcos(z)/zsin(z)), abs(cotan(z)))
  ! A string keeps its spelling.
  if (len("dgamma(x)") /= 9) stop 17
contains
  subroutine expect(number, found, wanted)
    integer, intent(in) :: number
    double precision, intent(in) :: found, wanted
    if (abs(found - wanted) > 1d-13*abs(wanted)) stop number
  end subroutine
end program
