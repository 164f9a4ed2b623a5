! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --tile-loops | FileCheck %s

! CHECK-LABEL: @_QPtriangle(
! CHECK: fir.do_loop {{.*}} step %c64
! CHECK: fir.do_loop
! CHECK: fir.if
! CHECK: fir.do_loop
! CHECK: arith.minsi
! CHECK: fir.do_loop
subroutine triangle(a, c, n)
  real :: a(n, n), c(n, n)
  do j = 1, n
    c(1:j, j) = 0
    do l = j, n
      if (a(j, l) /= 0) then
        do i = 1, j
          c(i, j) = c(i, j) + a(j, l) * a(i, l)
        end do
      end if
    end do
  end do
end

! CHECK-LABEL: @_QPtransposes(
! CHECK: fir.do_loop {{.*}} step %c64
subroutine transposes(a, b, n)
  real :: a(n, n), b(n, n)
  b = transpose(a)
end

! CHECK-LABEL: @_QPneeds_last_column(
! CHECK-NOT: step %c64
subroutine needs_last_column(a, c, n)
  real :: a(n, n), c(n, 0:n)
  do j = 1, n
    do l = 1, n
      do i = 1, n
        c(i, j) = c(i, j) + c(l, j - 1) * a(i, l)
      end do
    end do
  end do
end

! CHECK-LABEL: @_QPreads_once(
! CHECK-NOT: step %c64
subroutine reads_once(a, b, n)
  real :: a(n, n, n), b(n, n, n)
  b = 2 * a
end
