! INTEGER(16) and REAL(10) in the intrinsic functions.
! UNSUPPORTED: wasm32, i686, aarch64, tcc
program wide_kinds
  implicit none
  integer(16) :: big(2, 2)
  real(10) :: x(2, 2), samples(1000)
  integer, volatile :: one
  one = 1
  big = reshape([1, -2, 3, 4] * 2_16**80, [2, 2])
  if (any(sum(big, one) /= [-1, 7] * 2_16**80) .or. any(minloc(big, one) /= [2, 1])) error stop 1
  if (any(findloc(big, 3 * 2._10**80) /= [1, 2])) error stop 2
  if (any(matmul(big, [1_16, 1_16]) /= [4, 2] * 2_16**80)) error stop 3
  x = 1 + epsilon(x) * reshape([0, 2, 4, 6], [2, 2])
  if (any(maxval(x, one) /= x(2, :)) .or. any(matmul(x, [1, -1]) /= -4 * epsilon(x))) error stop 4
  if (spacing(x(1, 1)) /= epsilon(x) .or. mod(x(2, 1), 1._10) /= 2 * epsilon(x)) error stop 5
  if (norm2(x(:1, 1) * 1e4000_10) /= 1e4000_10) error stop 6
  call random_number(samples)
  if (any(samples < 0 .or. samples >= 1) .or. abs(sum(samples) - 500) > 50) error stop 7
end program
