! MATMUL goes to the blocked product in each of its forms, and gives what the plain sums give.
! RUN: abies %{flags} %s -o program && ./program
! RUN: abies --emit=c %s -o - | FileCheck %s
module forms
  implicit none
contains
  subroutine multiply(a, b, at, c, halves, column, row, single)
    ! CHECK-LABEL: _MOD_multiply(
    ! CHECK-COUNT-7: abies_matmul_into(
    real(8), intent(in) :: a(0:, -1:), b(:, :), at(:, :)
    real(8), intent(out) :: c(:, :, :), column(:, :), row(:)
    real(8), allocatable, intent(inout) :: halves(:, :)
    real, allocatable, intent(out) :: single(:, :)
    real, allocatable :: left(:, :), right(:, :)
    c(:, :, 1) = matmul(a, b)
    c(:, :, 2) = matmul(transpose(at), b)
    halves = matmul(transpose(at), b) / 2
    column(:, 1) = matmul(a, b(:, 1))
    column(:, 2) = matmul(transpose(at), b(:, 1))
    row = matmul(a(0, :), b)
    allocate (left(2:size(a, 1) + 1, size(a, 2)), source=real(a))
    right = b
    single = matmul(left, right)
  end subroutine

  subroutine check(a, b)
    real(8), intent(in) :: a(:, :), b(:, :)
    real(8) :: expected(size(a, 1), size(b, 2)), c(2 * size(a, 1), size(b, 2), 2)
    real(8) :: column(size(a, 1), 2), row(size(b, 2))
    real(8), allocatable :: halves(:, :), at(:, :)
    real, allocatable :: single(:, :)
    integer :: i, j, k
    expected = 0
    do concurrent(i=1:size(a, 1), j=1:size(b, 2))
      do k = 1, size(a, 2)
        expected(i, j) = expected(i, j) + a(i, k) * b(k, j)
      end do
    end do
    c = -1
    at = transpose(a)
    call multiply(a, b, at, c(::2, :, :), halves, column, row, single)
    if (any(c(::2, :, 1) /= expected) .or. any(c(::2, :, 2) /= expected)) error stop 1
    if (any(c(2::2, :, :) /= -1) .or. any(halves /= expected / 2)) error stop 2
    if (any(column(:, 1) /= expected(:, 1)) .or. any(column(:, 2) /= expected(:, 1))) error stop 3
    if (any(row /= expected(1, :)) .or. any(single /= expected)) error stop 4
  end subroutine
end module

program products
  use forms
  implicit none
  integer, parameter :: sizes(*) = [1, 2, 5, 10, 19]
  real(8) :: pool(40, 40)
  real(8), allocatable :: square(:, :), old(:, :)
  integer :: i, m, n, k
  pool = reshape([(mod(i * 37, 23) - 11, i=1, size(pool))], shape(pool))
  do m = 1, size(sizes)
    do n = 1, size(sizes)
      do k = 0, 18, 3
        call check(pool(:sizes(m), :k), pool(3:k + 2, :sizes(n)))
        call check(pool(2 * sizes(m):1:-2, k:1:-1), pool(:2 * k:2, sizes(n):1:-1))
      end do
    end do
  end do
  square = pool(:20, :20)
  old = square
  square = matmul(square, square)
  if (square(20, 20) /= sum(old(20, :) * old(:, 20))) error stop 5
  square = old
  square = matmul(transpose(square), old)
  if (square(20, 20) /= sum(old(:, 20)**2)) error stop 6
end program
