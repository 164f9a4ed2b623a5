! Follows real_checks.inc, for the kinds that have a mathematical library.
if (-two**2 /= -4 .or. (-two)**3 /= -8 .or. abs(-three) /= 3 .or. sqrt(two * two) /= 2) error stop 1
if (nint(-2.5_k * one) /= -3 .or. anint(2.5_k * one) /= 3 .or. aint(-2.5_k * one) /= -2) &
  error stop 2
if (floor(-one / two) /= -1 .or. ceiling(one / two, 8) /= 1 .or. aint(big) /= big) error stop 3
if (mod(-three, two) /= -1 .or. modulo(-three, two) /= 1) error stop 4
if (two**(-int(two)) /= 0.25 .or. two**three /= 8 .or. two**int(three, 8) /= 8) error stop 5
if (exponent(three) /= 2 .or. fraction(three) /= 0.75 .or. scale(three, 2) /= 12) error stop 6
if (nearest(one, one) /= 1 + eps .or. spacing(one) /= eps) error stop 7
if (abs(exp(log(three)) - 3) > 8 * eps .or. abs(sin(one)**2 + cos(one)**2 - 1) > 4 * eps) &
  error stop 8
if (abs(atan2(one, one) - atan(1.0_k)) > eps .or. abs(gamma(three) - 2) > 4 * eps) error stop 9
if (abs(hypot(three, two * two) - 5) > 8 * eps .or. abs(erf(one) - erf(1.0_k)) > 2 * eps) &
  error stop 10
if (abs(z * w / w - z) > 8 * eps .or. abs(z**2 - (-3, 4)) > 32 * eps) error stop 11
if (abs(sqrt(z * z) - z) > 8 * eps .or. abs(exp(log(z)) - z) > 16 * eps) error stop 12
if (abs(z**w - (1.0_k, 2.0_k)**(3.0_k, -1.0_k)) > 512 * eps) error stop 13
if (abs(z**int(-two) * z * z - 1) > 16 * eps .or. abs(tanh(z) - tanh((1.0_k, 2.0_k))) > 8 * eps) &
  error stop 14
! Division and ABS scale their operands.
z = cmplx(big / 4, big / 4, k)
if (abs(z / z - 1) > 2 * eps .or. abs(z) > big) error stop 15
z = cmplx(small, small, k)
if (abs(z / z - 1) > 2 * eps .or. abs(z) < small) error stop 16
if (anint(nearest(one / two, -one)) /= 0 .or. nint(nearest(-one / two, one)) /= 0) error stop 40
if (anint(one / two) /= 1 .or. nint(-three / two) /= -2 .or. anint(big) /= big) error stop 41
if (aimag(sqrt(cmplx(-one, -zero, k))) /= -1) error stop 17
if (sum(list) /= 12 .or. dot_product(list, list) /= 56 .or. maxloc(list, 1) /= 2) error stop 18
