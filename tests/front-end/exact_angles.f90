! Angles in degrees and in half turns are reduced exactly.
! REQUIRES: plugin
module own
contains
  real function tand(x)
    tand = -x
  end function
end module

program exact_angles
  implicit none
  intrinsic :: sind
  real :: x
  real(8) :: y

  x = 90 + command_argument_count()
  y = x
  if (sind(2*x) /= 0 .or. cosd(x) /= 0 .or. sind(x/3) /= 0.5 .or. tand(x=x/2) /= 1) stop 1
  if (any(cosd([-y, 0d0, 2*y, y*2/3]) /= [0d0, 1d0, -1d0, 0.5d0])) stop 2
  if (sind(y*4d10 + 30) /= 0.5d0 .or. tand(-y*1.5d0) /= 1 .or. tand(y) <= huge(y)) stop 3
  if (sinpi(y) /= 0 .or. cospi(x + 0.5) /= 0 .or. tanpi(y + 0.25d0) /= 1) stop 4
  if (abs(sind(y + 17) - sin(107*acos(-1d0)/180)) > 1d-15) stop 5
  if (abs(cospi(y/700) - cos(acos(-1d0)*9/70)) > 1d-15 .or. kind(sind(x)) /= 4) stop 6
  call shadowed
contains
  subroutine shadowed
    use own
    if (tand(x) /= -90) stop 7
  end subroutine
end program
