! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --replace-elements | FileCheck %s

! CHECK-LABEL: @_QPeliminates(
! CHECK: fir.if
! CHECK: fir.array_coor
! CHECK: fir.do_loop
! CHECK-COUNT-2: fir.array_coor
! CHECK-NOT: fir.array_coor
! CHECK: return
subroutine eliminates(a, b, k)
  real :: a(:), b(:)
  do i = 1, k - 1
    b(i) = b(i) - b(k) * a(i)
  end do
end

! CHECK-LABEL: @_QPmay_change(
! CHECK-NOT: fir.array_coor
! CHECK: fir.do_loop
subroutine may_change(b, k, n)
  real :: b(:)
  do i = 1, n
    b(i) = b(i) - b(k)
  end do
end

! CHECK-LABEL: @_QPnamed_subscript(
! CHECK: fir.do_loop
! CHECK-NOT: fir.load {{.*}} : !fir.ref<i32>
! CHECK: return
subroutine named_subscript(x, y, n)
  real :: x(*), y(*)
  do j = 1, n
    k = 2 * j - 1
    x(k) = y(k + 1)
  end do
end

! CHECK-LABEL: @_QPrecurrence(
! CHECK: fir.array_coor
! CHECK: fir.do_loop
! CHECK-COUNT-2: fir.load
! CHECK-NOT: fir.load
! CHECK: fir.store {{.*}} : !fir.ref<f32>
! CHECK: fir.store {{.*}} : !fir.ref<f32>
subroutine recurrence(x, a, n)
  real :: x(:), a(:)
  do i = 2, n
    x(i) = x(i - 1) * a(i)
  end do
end

! CHECK-LABEL: @_QPmay_be_overwritten(
! CHECK-NOT: fir.array_coor
! CHECK: fir.do_loop
subroutine may_be_overwritten(x, order, n)
  real :: x(:)
  integer :: order(:)
  do i = 2, n
    x(i) = 2 * x(i - 1)
    x(order(i)) = 0
  end do
end
