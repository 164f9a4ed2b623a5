! What -O3 adds: a version of each loop for unit strides, and wider vectors.
! RUN: abies %{flags} -O3 %s -o program && ./program
! RUN: abies -O3 --emit=c %s -o - | FileCheck %s
! RUN: abies -O2 --emit=c %s -o - | not grep -E 'WIDE_VECTORS|stride == 8'
module fast
  implicit none
contains
  subroutine add(x, y, z, extra, last)
    ! CHECK-LABEL: ABIES_WIDE_VECTORS void fast_MOD_add(
    ! CHECK: if (y_stride == 8 && {{.*}} == 8)
    ! CHECK-NEXT: ABIES_INDEPENDENT
    ! CHECK: y_data[i] += x_data[i];
    ! CHECK: } else {
    ! CHECK: if (z_stride == 16
    ! CHECK: z_data[{{.*}} - 1] =
    real(8), intent(in) :: x(:)
    real(8), intent(inout) :: y(:)
    complex(8), intent(inout) :: z(:)
    real(8), intent(in), optional :: extra(:)
    integer, intent(out) :: last
    y = y + x
    do last = 1, size(z)
      z(last) = z(last)**3 + y(last)
      if (present(extra)) z(last) = z(last) + extra(last)
    end do
  end subroutine

  ! Several iterations add to one element, so they may not run side by side.
  subroutine tally(a, n)
    ! CHECK-LABEL: fast_MOD_tally(
    ! CHECK-NOT: ABIES_INDEPENDENT
    ! CHECK: {{^}}}
    integer, intent(inout) :: a(2**24:)
    integer, intent(in) :: n
    integer :: i
    do i = 2**24, n
      a(int(real(i))) = a(int(real(i))) + 1
    end do
  end subroutine
end module

program fast_versions
  use fast
  implicit none
  real(8) :: x(42), y(42)
  complex(8) :: z(42)
  integer :: i, last, counts(17)
  x = [(i, i=1, 42)]
  y = 1
  z = (0, 1)
  call add(x(:21), y(:21), z(:21), last=last)
  if (last /= 22 .or. any(z(:21) /= cmplx(x(:21) + 1, -1, 8))) error stop 1
  y = 1
  z = (0, 1)
  call add(x(::2), y(42:22:-1), z(2::2), x(:21), last)
  if (last /= 22 .or. any(z(2::2) /= cmplx(x(::2) + 1 + x(:21), -1, 8))) error stop 2
  if (any(z(::2) /= (0, 1)) .or. any(y(:21) /= 1)) error stop 3
  counts = 0
  call tally(counts, 2**24 + 16)
  if (any(counts(:5) /= [2, 0, 1, 0, 3])) error stop 5
end program
