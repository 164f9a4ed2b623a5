! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --unroll-short-loops | FileCheck %s

! CHECK-LABEL: @_QPlengths(
! CHECK: fir.do_loop
! CHECK-NOT: fir.do_loop
! CHECK-COUNT-3: arith.addf
! CHECK-NOT: fir.do_loop
! CHECK: return
subroutine lengths(points, squares, n)
  real :: points(3, n), squares(n)
  do i = 1, n
    squares(i) = sum(points(:, i)**2)
  end do
end

! CHECK-LABEL: @_QPlong_columns(
! CHECK-COUNT-2: fir.do_loop
subroutine long_columns(points, n)
  real :: points(30, n)
  points = 2 * points
end
