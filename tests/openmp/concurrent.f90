! DO CONCURRENT runs on threads where its iterations write apart.
! RUN: abies -fdo-concurrent-to-openmp=host --emit=c %s -o - | grep '^ *#pragma omp for' | count 3
! RUN: abies %{flags} -fdo-concurrent-to-openmp=host %s && OMP_NUM_THREADS=3 ./a.out
program concurrent
  implicit none
  integer :: i, j, k, found, total, grid(40, 30), row(40), spare(3)
  real :: square

  found = -1
  do concurrent (i = 1:40, j = 1:30)
    square = i * i
    grid(i, j) = 0
    do k = 1, j
      grid(i, j) = grid(i, j) + int(square)
    end do
    if (i == 25 .and. j == 7) found = i + j
  end do
  if (found /= 32 .or. sum(grid) /= 22140 * 465) error stop 1

  total = 1
  do concurrent (i = 1:40, mod(i, 2) == 0) reduce(+: total) local(spare)
    spare = i
    total = total + sum(spare)
  end do
  if (total /= 1261) error stop 2

  do concurrent (i = 0:39)
    block
      integer :: own(2)
      own = [i, 1]
      row(i + 1) = sum(own) + sum(grid(i + 1, 1:2) * 0)
    end block
  end do
  if (any(row /= [(i, i = 1, 40)])) error stop 3

  ! An array that is scratch space keeps the loop on one thread.
  do concurrent (i = 1:40)
    spare = i
    row(i) = sum(spare)
  end do
  if (any(row /= [(3 * i, i = 1, 40)])) error stop 4
end
