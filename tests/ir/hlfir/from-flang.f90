! flang's HLFIR prints as fir-opt prints it, in both forms, and reads back.
! RUN: flang-22 -fc1 -emit-hlfir -mmlir --mlir-print-debuginfo %s -o in.mlir
! RUN: abies-opt in.mlir -o custom.mlir && fir-opt-22 in.mlir | diff - custom.mlir
! RUN: abies-opt in.mlir --mlir-print-op-generic -o generic.mlir
! RUN: fir-opt-22 in.mlir --mlir-print-op-generic | diff - generic.mlir
! RUN: abies-opt generic.mlir | diff - custom.mlir
! RUN: grep -o 'hlfir\.[a-z_]*' custom.mlir | sort -u | xargs | FileCheck %s
! CHECK: hlfir.all hlfir.any hlfir.apply hlfir.as_expr hlfir.assign hlfir.associate
! CHECK-SAME: hlfir.copy_in hlfir.copy_out {{.*}} hlfir.elemental_addr hlfir.elsewhere
! CHECK-SAME: hlfir.eoshift hlfir.eval_in_mem hlfir.exactly_once {{.*}} hlfir.forall_mask
! CHECK-SAME: hlfir.reshape {{.*}} hlfir.where
module shapes
  type base
    complex :: z(3)
    character(4) :: label
  end type
  type, extends(base) :: child
    real, allocatable :: data(:)
  end type
  interface assignment(=)
    elemental subroutine from_real(to, from)
      import
      type(base), intent(out) :: to
      real, intent(in) :: from
    end subroutine
  end interface
contains
  function ramp(n)
    real :: ramp(n)
    ramp = n
  end function

  subroutine parts(c, many, any_base, v, i)
    type(child) :: c, many(:)
    class(base), allocatable :: any_base(:)
    integer :: v(:)
    c%z(2:3)%im = c%z(i)%re
    many%base = c%base
    many(v)%label(2:i) = c%label
    any_base = (any_base)
    call external(c%data(::2), many(1:i:2)%label, i + 1)
  end subroutine

  subroutine intrinsics(a, b, m, k)
    real :: a(:, :), b(3)
    logical :: m(:, :)
    integer :: k(2)
    b = sum(a, 1, m) + product(a) + maxval(a, mask=m) - minval(a, 2) + matmul(a, b) + ramp(3)
    k = maxloc(a, back=all(m)) + minloc(a, mask=m .eqv. any(m)) + count(m)
    a = transpose(cshift(a, 1, 2)) + eoshift(a, k, b) + reshape(b, k, b, k) * (dot_product(b, b))
  end subroutine

  subroutine strings(s, t, n)
    character(*) :: s
    character(:), allocatable :: t
    t = trim(s) // max(s, t)
    if (s < t) n = index(s, t, .true.)
  end subroutine

  subroutine masked(a, objects, n)
    real :: a(:, :)
    type(base) :: objects(:)
    forall (i=1:n:2, a(i, 1) > 0)
      where (a(i, :) > 1)
        a(i, :) = sum(a(:, i) * 2)
      elsewhere (a(i, :) < 0)
        objects = a(i, :)
      elsewhere
        a(i, :) = 0
      end where
    end forall
  end subroutine
end module
