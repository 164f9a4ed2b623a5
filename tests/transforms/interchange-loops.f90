! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --interchange-loops | FileCheck %s

! CHECK-LABEL: @_QProws(
! CHECK: abies.counter = "j"
! CHECK: abies.counter = "i"
subroutine rows(a, m, n)
  real :: a(m, n)
  do i = 1, m
    do j = 2, n
      a(i, j) = a(i, j) + a(i, j - 1)
    end do
  end do
end

! CHECK-LABEL: @_QPdiagonal(
! CHECK: abies.counter = "i"
! CHECK: abies.counter = "j"
subroutine diagonal(a, m, n)
  real :: a(m, n)
  do i = 2, m
    do j = 1, n - 1
      a(i, j) = a(i - 1, j + 1)
    end do
  end do
end

! The other order would touch fewer elements at each step, but would add them up one by one.
! CHECK-LABEL: @_QPalready_along(
! CHECK: abies.counter = "j"
! CHECK: abies.counter = "i"
subroutine already_along(a, b, c, n)
  real :: a(n), b(n), c(n)
  do j = 1, n
    do i = 1, n
      a(i) = a(i) + b(i)*c(j)
    end do
  end do
end
