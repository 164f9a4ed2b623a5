! What kind 16 leaves to the runtime: FINDLOC, reductions whose DIM is a variable, and IEEE_REM.
! REQUIRES: plugin
! UNSUPPORTED: i686, tcc
program quad_runtime
  use ieee_arithmetic
  implicit none
  real(16) :: a(2, 2), one
  complex(16) :: z(2, 2)
  integer :: dim

  dim = 2 + command_argument_count()
  one = 1 + epsilon(one)*dim
  a = reshape([one, 1.0_16, 4.0_16, -2.0_16], [2, 2])
  z = cmplx(0, a, 16)
  if (any(sum(a, dim) /= [one + 4, -1.0_16]) .or. any(product(a, dim) /= [4*one, -2.0_16])) stop 1
  if (any(maxval(a, dim - 1) /= [one, 4.0_16]) .or. any(minval(a, dim) /= [one, -2.0_16])) stop 2
  if (any(maxloc(a, dim) /= [2, 1]) .or. any(minloc(a, dim - 1) /= [2, 2])) stop 3
  if (any(sum(z, dim) /= cmplx(0, sum(a, 2), 16)) .or. any(product(z, dim) /= -product(a, 2))) stop 4
  if (any(findloc(a, 1) /= [2, 1]) .or. any(findloc(a, one, dim) /= [1, 0])) stop 5
  if (any(findloc([2, 1], a(2, 1)) /= 2) .or. any(findloc([1.0], one) /= 0)) stop 6
  if (any(findloc(z, z(1, 2)) /= [1, 2])) stop 7
  if (any(ieee_rem([2.3_16, 1.25_16, -1.75_16, 2.0_16]*(dim - 1), 0.5_16) /= &
          [2.3_16 - 2.5_16, 0.25_16, 0.25_16, 0.0_16])) stop 8
end program
