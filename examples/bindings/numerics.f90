! A small numerical library, to call from Python and JavaScript. Nothing in it is written for them.
module numerics
  implicit none
  private
  public :: integrate, solve, fit, stepper

  integer, parameter :: dp = kind(1d0)

  ! Follows the solution of dy/dt = f(t, y), by the classical Runge-Kutta method.
  type :: stepper
    real(dp) :: t = 0
    real(dp) :: step = 0.01_dp  ! the longest step that is taken
    real(dp), allocatable :: y(:)
    procedure(derivative), pointer, nopass, private :: f => null()
  contains
    procedure :: start, advance
  end type

  abstract interface
    real(dp) function integrand(x)
      import :: dp
      real(dp), intent(in) :: x
    end function

    subroutine derivative(t, y, slope)
      import :: dp
      real(dp), intent(in) :: t, y(:)
      real(dp), intent(out) :: slope(:)
    end subroutine

    subroutine residuals(p, r)
      import :: dp
      real(dp), intent(in) :: p(:)
      real(dp), intent(out) :: r(:)
    end subroutine
  end interface

contains

  ! The integral of f from a to b, by Simpson's rule.
  real(dp) function integrate(f, a, b, panels) result(area)
    procedure(integrand) :: f
    real(dp), intent(in) :: a, b
    integer, intent(in), optional :: panels  ! 500 if absent
    real(dp) :: h
    integer :: n, i

    n = 500
    if (present(panels)) n = panels
    h = (b - a) / n
    area = f(a) - f(b)
    do i = 1, n
      area = area + 4 * f(a + (i - 0.5_dp) * h) + 2 * f(a + i * h)
    end do
    area = area * h / 6
  end function

  ! The x for which a x = b, by Gaussian elimination.
  function solve(n, a, b) result(x)
    integer, intent(in) :: n
    real(dp), intent(in) :: a(n, n), b(n)
    real(dp) :: x(n), rows(n, n + 1)
    integer :: i, k

    rows(:, :n) = a
    rows(:, n + 1) = b
    do k = 1, n
      i = k - 1 + maxloc(abs(rows(k:, k)), 1)
      if (rows(i, k) == 0) error stop 'the matrix is singular'
      if (i /= k) rows([k, i], :) = rows([i, k], :)
      do i = k + 1, n
        rows(i, :) = rows(i, :) - rows(i, k) / rows(k, k) * rows(k, :)
      end do
    end do
    do k = n, 1, -1
      x(k) = (rows(k, n + 1) - dot_product(rows(k, k + 1:n), x(k + 1:))) / rows(k, k)
    end do
  end function

  ! Changes p to minimize the sum of the squares of m residuals, by the Gauss-Newton method.
  subroutine fit(f, m, p, norm, converged)
    procedure(residuals) :: f
    integer, intent(in) :: m
    real(dp), intent(inout) :: p(:)
    real(dp), intent(out) :: norm
    logical, intent(out) :: converged
    real(dp), parameter :: h = 1e-7_dp
    real(dp) :: r(m), jacobian(m, size(p)), change(size(p))
    integer :: iteration, j

    do iteration = 1, 50
      call f(p, r)
      do j = 1, size(p)
        change = p
        change(j) = p(j) + h
        call f(change, jacobian(:, j))
        jacobian(:, j) = (jacobian(:, j) - r) / h
      end do
      change = solve(size(p), matmul(transpose(jacobian), jacobian), matmul(r, jacobian))
      p = p - change
      converged = norm2(change) < 1e-9_dp
      if (converged) exit
    end do
    norm = norm2(r)
  end subroutine

  ! Sets the equation and the value at t = 0.
  subroutine start(self, f, y)
    class(stepper), intent(inout) :: self
    procedure(derivative) :: f
    real(dp), intent(in) :: y(:)

    self%f => f
    self%y = y
    self%t = 0
  end subroutine

  ! Goes on to the time t, and returns the value there.
  function advance(self, t) result(y)
    class(stepper), intent(inout) :: self
    real(dp), intent(in) :: t
    real(dp), allocatable :: y(:), k(:, :)
    real(dp) :: h

    if (.not. associated(self%f)) error stop 'call start first'
    allocate (k(size(self%y), 4))
    do while (self%t < t)
      h = min(self%step, t - self%t)
      call self%f(self%t, self%y, k(:, 1))
      call self%f(self%t + h / 2, self%y + h / 2 * k(:, 1), k(:, 2))
      call self%f(self%t + h / 2, self%y + h / 2 * k(:, 2), k(:, 3))
      call self%f(self%t + h, self%y + h * k(:, 3), k(:, 4))
      self%y = self%y + h / 6 * (k(:, 1) + 2 * k(:, 2) + 2 * k(:, 3) + k(:, 4))
      self%t = self%t + h
    end do
    y = self%y
  end function
end module
