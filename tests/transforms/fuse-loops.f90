! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --fuse-loops | FileCheck %s

! CHECK-LABEL: @_QPupdates(
! CHECK: fir.do_loop
! CHECK-NOT: fir.do_loop
! CHECK: return
subroutine updates(x, p, r, alpha, total, n)
  real :: x(n), p(n), r(n)
  x = x + alpha * p
  p = r - p
  total = sum(p)
end

! CHECK-LABEL: @_QPnests(
! CHECK-COUNT-2: fir.do_loop
! CHECK-NOT: fir.do_loop
! CHECK: return
subroutine nests(a, b, m, n)
  real :: a(m, n), b(m, n)
  a = 2 * b
  b = a + b
end

! CHECK-LABEL: @_QPreads_ahead(
! CHECK-COUNT-2: fir.do_loop
! CHECK: return
subroutine reads_ahead(a, b, n)
  real :: a(n + 1), b(n)
  do i = 1, n
    a(i) = 2 * a(i)
  end do
  do i = 1, n
    b(i) = a(i + 1)
  end do
end

! CHECK-LABEL: @_QPneeds_the_sum(
! CHECK-COUNT-2: fir.do_loop
! CHECK: return
subroutine needs_the_sum(a, n)
  real :: a(n)
  total = 0
  do i = 1, n
    total = total + a(i)
  end do
  do i = 1, n
    a(i) = a(i) / total
  end do
end

! CHECK-LABEL: @_QPshares_nothing(
! CHECK-COUNT-2: fir.do_loop
! CHECK: return
subroutine shares_nothing(a, b, n)
  real :: a(n), b(n)
  a = 2 * a
  b = 3 * b
end
