! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --unroll-and-jam | FileCheck %s

! CHECK-LABEL: @_QPsums(
! CHECK: fir.do_loop {{.*}} step %c4
! CHECK: fir.do_loop
! CHECK-COUNT-4: arith.mulf
! CHECK: fir.do_loop {{.*}} step %c1
subroutine sums(a, x, y, m, n)
  real :: a(m, n), x(m), y(n)
  do j = 1, n
    t = 0
    do i = 1, m
      t = t + a(i, j) * x(i)
    end do
    y(j) = t
  end do
end

! CHECK-LABEL: @_QPguarded(
! CHECK: fir.do_loop {{.*}} step %c4
! CHECK-COUNT-3: arith.andi
subroutine guarded(a, x, y, m, n)
  real :: a(m, n), x(n), y(m)
  do j = 1, n
    if (x(j) /= 0) y = y + x(j) * a(:, j)
  end do
end

! Each column needs the whole of the one before.
! CHECK-LABEL: @_QPcarried(
! CHECK-NOT: step %c4
! CHECK: return
subroutine carried(a, y, m, n)
  real :: a(m, n), y(m)
  do j = 1, n
    t = y(m)
    do i = 1, m
      y(i) = y(i) + t * a(i, j)
    end do
  end do
end

! One sum runs through all the iterations.
! CHECK-LABEL: @_QPone_sum(
! CHECK-NOT: step %c4
! CHECK: return
function one_sum(a, x, m, n) result(t)
  real :: a(m, n), x(m)
  t = 0
  do j = 1, n
    do i = 1, m
      t = t + a(i, j) * x(i)
    end do
  end do
end

! CHECK-LABEL: @_QPextended(
! CHECK-COUNT-2: fir.do_loop
! CHECK-NOT: fir.do_loop
subroutine extended(n, a, x, y)
  real(10) :: a(n, n), x(n), y(n)
  do j = 1, n
    do i = 1, n
      y(i) = y(i) + a(i, j) * x(j)
    end do
  end do
end
