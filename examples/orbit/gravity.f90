! Bodies that move under each other's gravity, in astronomical units, years and solar masses.
module gravity
  implicit none
  private
  public :: dp, body, acceleration, advance, energy

  integer, parameter :: dp = kind(1.0d0)
  real(dp), parameter :: g = 4 * acos(-1.0_dp)**2

  type :: body
    character(len=8) :: name
    real(dp) :: mass
    real(dp) :: position(3), velocity(3)
  end type

contains

  ! The pull of one body on another.
  pure function acceleration(self, other) result(a)
    type(body), intent(in) :: self, other
    real(dp) :: a(3)
    real(dp) :: offset(3), distance

    offset = other%position - self%position
    distance = sqrt(sum(offset**2))
    a = g * other%mass / distance**3 * offset
  end function

  ! One leapfrog step.
  subroutine advance(bodies, dt)
    type(body), intent(inout) :: bodies(:)
    real(dp), intent(in) :: dt
    integer :: i, j

    call drift(bodies, dt / 2)
    do i = 1, size(bodies)
      do j = 1, size(bodies)
        if (i /= j) bodies(i)%velocity = bodies(i)%velocity + dt * acceleration(bodies(i), bodies(j))
      end do
    end do
    call drift(bodies, dt / 2)
  end subroutine

  elemental subroutine drift(self, dt)
    type(body), intent(inout) :: self
    real(dp), intent(in) :: dt

    self%position = self%position + dt * self%velocity
  end subroutine

  pure real(dp) function energy(bodies)
    type(body), intent(in) :: bodies(:)
    integer :: i, j

    energy = 0
    do i = 1, size(bodies)
      energy = energy + bodies(i)%mass * sum(bodies(i)%velocity**2) / 2
      do j = 1, i - 1
        energy = energy - g * bodies(i)%mass * bodies(j)%mass &
                          / norm2(bodies(i)%position - bodies(j)%position)
      end do
    end do
  end function
end module
