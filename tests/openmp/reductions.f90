! Reductions and ATOMIC.
! RUN: %{on-threads}
program reductions
  implicit none
  !$omp declare reduction(common_divisor: integer: omp_out = gcd(omp_out, omp_in)) &
  !$omp   initializer(omp_priv = 0)
  integer :: i, j, total, divisor, bins(0:3), most, ticket, old, tickets(100)
  integer(1) :: small
  integer, allocatable :: grid(:, :)
  real(8) :: half, top
  complex(8) :: z
  logical :: all_small

  total = 5
  bins = 1
  top = -1
  z = 1
  all_small = .true.
  divisor = 0
  allocate (grid(2, 3), source=0)
  !$omp parallel do reduction(+: total, bins, grid) reduction(max: top) reduction(*: z) &
  !$omp   reduction(.and.: all_small) reduction(common_divisor: divisor) collapse(2)
  do i = 1, 10
    do j = 1, 4
      total = total + i * j
      bins(j - 1) = bins(j - 1) + 1
      grid = grid + 1
      top = max(top, real(i - j, 8))
      z = z * (0, 1)
      all_small = all_small .and. i < 10
      divisor = gcd(divisor, 6 * (i + j))
    end do
  end do
  if (total /= 555 .or. any(bins /= 11) .or. any(grid /= 40)) error stop 1
  if (top /= 9 .or. z /= 1 .or. all_small .or. divisor /= 6) error stop 2

  ! Each thread sees the whole sum once the loop has ended.
  total = 0
  !$omp parallel
  call orphan(total)
  if (total /= 5050) error stop 3
  !$omp end parallel

  total = 0
  !$omp parallel sections reduction(+: total) lastprivate(most)
  total = total + 1
  most = 1
  !$omp section
  total = total + 10
  most = 2
  !$omp end parallel sections
  if (total /= 11 .or. most /= 2) error stop 4

  half = 0
  most = 0
  ticket = 0
  tickets = 0
  small = 0
  z = 0
  !$omp parallel do private(old)
  do i = 1, 100
    !$omp atomic
    half = half + 0.5d0
    !$omp atomic
    most = max(most, i)
    !$omp atomic
    small = 1_1 - small
    !$omp atomic
    z = z + (1, 2)
    !$omp atomic capture
    old = ticket
    ticket = ticket + 1
    !$omp end atomic
    tickets(old + 1) = 1
    !$omp atomic write
    all_small = .true.
  end do
  if (half /= 50 .or. most /= 100 .or. small /= 0 .or. z /= (100, 200)) error stop 5
  if (any(tickets /= 1) .or. .not. all_small) error stop 6
contains
  pure recursive integer function gcd(a, b) result(divisor)
    integer, intent(in) :: a, b
    divisor = a
    if (b /= 0) divisor = gcd(b, mod(a, b))
  end

  subroutine orphan(sum)
    integer :: sum, k
    !$omp do simd reduction(+: sum) schedule(static, 3)
    do k = 1, 100
      sum = sum + k
    end do
  end
end
