! REAL(16) and COMPLEX(16), against constants that the front end folds in the same precision.
! REQUIRES: plugin
! UNSUPPORTED: i686, tcc
program quad
  use iso_fortran_env, only: qp => real128
  use ieee_arithmetic
  implicit none
  real(qp), parameter :: pi = 3.14159265358979323846264338327950288_qp
  real(qp), parameter :: e = 2.71828182845904523536028747135266250_qp
  real(qp) :: one, x, table(3) = [-1.5_qp, huge(1.0_qp), tiny(1.0_qp)], matrix(2, 2)
  complex(qp) :: z
  character(48) :: text

  one = 1 + command_argument_count()
  call expect(1, 4*atan(one), pi)
  call expect(2, exp(one), e)
  call expect(3, sqrt(2*one)**2, 2.0_qp)
  call expect(4, log(e*one) + sin(pi/6*one) + cos(pi/3*one), 2.0_qp)
  call expect(5, (2*one)**(-one/2), 0.707106781186547524400844362104849039_qp)
  call expect(6, hypot(3*one, 4*one) + mod(7*one, 4*one) + modulo(-one, 4*one), 11.0_qp)
  if (nint(2.5_qp*one) /= 3 .or. floor(-one/2) /= -1 .or. aint(1.9_qp*one) /= 1) stop 7
  if (spacing(one) /= epsilon(one) .or. nearest(one, one) /= 1 + epsilon(one)) stop 8
  if (exponent(8*one) /= 4 .or. fraction(8*one) /= 0.5 .or. scale(one, 3) /= 8) stop 9
  if (maxval(table) /= huge(one) .or. minloc(abs(table), 1) /= 3 .or. sign(one, table(1)) /= -1) stop 10

  matrix = reshape([one, 2*one, 3*one, 4*one], [2, 2])/3
  call expect(11, sum(matmul(matrix, matrix)), 6.0_qp)
  call expect(12, dot_product(sum(matrix, 1), [one, one]), 10/3.0_qp)

  z = cmplx(0, pi*one, qp)
  call expect(13, real(exp(z)), -1.0_qp)
  call expect(14, abs(sqrt(z)**2/z), 1.0_qp)
  call expect(15, aimag(conjg(z)*(2*one)), -2*pi)

  x = one/3
  write (text, '(es45.35e4)') x
  if (adjustl(text) /= '3.33333333333333333333333333333333317E-0001') stop 16
  read (text, *) table(1)
  if (table(1) /= x) stop 17

  x = ieee_value(x, ieee_quiet_nan)
  if (.not. ieee_is_nan(x) .or. ieee_class(-tiny(x)/4*one) /= ieee_negative_subnormal) stop 18
  if (ieee_copy_sign(one, -1.0) /= -1 .or. ieee_rem(5*one, 3.0) /= -1) stop 19
  if (kind(ieee_rem(3.0, one)) /= qp .or. ieee_next_after(one, 2.0) /= 1 + epsilon(x)) stop 20
  if (ieee_max_num(x, one) /= 1 .or. ieee_logb(8*one) /= 3 .or. ieee_rint(2.5_qp*one) /= 2) stop 21
contains
  subroutine expect(number, found, wanted)
    integer, intent(in) :: number
    real(qp), intent(in) :: found, wanted
    if (.not. abs(found - wanted) <= 8*spacing(wanted)) stop number
  end subroutine
end program
