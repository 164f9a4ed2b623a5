! MATMUL at sizes around each tile and block edge, in several types. The values are small integers,
! so every product is exact.
program products
  implicit none
  integer, parameter :: sizes(*) = [0, 1, 3, 4, 9, 16, 23]
  integer :: i, j, k
  do i = 1, size(sizes)
    do j = 1, size(sizes)
      do k = 1, size(sizes), 2
        call check(sizes(i), sizes(j), sizes(k))
      end do
    end do
  end do
  call check(101, 7, 261)
contains
  subroutine check(m, n, k)
    integer, intent(in) :: m, n, k
    integer :: a(m, k), b(k, n), c(m, n), i, j
    real(8) :: spaced(2 * m, k), turned(k, m)
    a = reshape([(mod(i * 7, 5) - 2, i=1, m * k)], [m, k])
    b = reshape([(mod(i * 3, 7) - 3, i=1, k * n)], [k, n])
    do j = 1, n
      do i = 1, m
        c(i, j) = sum(a(i, :) * b(:, j))
      end do
    end do
    if (any(shape(matmul(a, b)) /= [m, n]) .or. any(matmul(a, b) /= c)) error stop 1
    if (any(matmul(real(a), real(b)) /= c) .or. any(matmul(real(a, 8), real(b, 8)) /= c)) &
      error stop 2
    if (any(matmul(int(a, 1), int(b, 2)) /= c) .or. any(matmul(a, real(b)) /= c)) error stop 3
    if (any(matmul(cmplx(0, a), cmplx(b, b, 8)) /= cmplx(-c, c))) error stop 4
    if (any(matmul(a > 0, b > 0) .neqv. matmul(max(a, 0), max(b, 0)) > 0)) error stop 5
    turned = transpose(a)
    if (any(matmul(transpose(turned), real(b, 8)) /= c)) error stop 6
    spaced(1::2, :) = a
    if (any(matmul(spaced(1::2, :), real(b, 8)) /= c)) error stop 7
    spaced(:m, :) = a
    if (any(matmul(spaced(:m, k:1:-1), real(b(k:1:-1, :), 8)) /= c)) error stop 8
    if (m == 0 .or. n == 0) return
    if (any(matmul(real(a), real(b(:, n))) /= c(:, n))) error stop 9
    if (any(matmul(real(a(m, :)), real(b)) /= c(m, :))) error stop 10
    if (dot_product(cmplx(0, a(m, :)), b(:, n)) /= cmplx(0, -c(m, n))) error stop 11
  end subroutine
end program
