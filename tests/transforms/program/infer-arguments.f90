! RUN: abies --emit=hlfir %s -o - | abies-opt --infer-arguments | FileCheck %s
module kernels
  type :: model
  contains
    procedure :: bound
  end type
contains
  ! CHECK-LABEL: func.func @_QMkernelsPbound(
  ! CHECK-DAG: abies.dynamic_type = !fir.type<_QMkernelsTmodel
  ! CHECK-DAG: abies.adjacent
  subroutine bound(self, a)
    class(model) :: self
    real :: a(:)
  end subroutine

  ! CHECK-LABEL: func.func @_QMkernelsPagreed(
  ! CHECK: hlfir.declare {{.*}}abies.adjacent, abies.extents = array<i64: 3>
  subroutine agreed(a)
    real :: a(:)
    call passed_on(a(2:))
  end subroutine

  ! CHECK-LABEL: func.func @_QMkernelsPpassed_on(
  ! CHECK: hlfir.declare {{.*}}abies.adjacent, uniq_name
  recursive subroutine passed_on(a)
    real :: a(:)
    if (size(a) > 1) call passed_on(a(2:))
  end subroutine

  ! CHECK-LABEL: func.func @_QMkernelsPdisagreed(
  ! CHECK-NOT: abies.
  subroutine disagreed(a)
    real :: a(:)
  end subroutine

  ! CHECK-LABEL: func.func @_QMkernelsPescaped(
  ! CHECK-NOT: abies.
  ! CHECK: return
  subroutine escaped(a)
    real :: a(:)
  end subroutine
end module

use kernels
real :: points(3, 10)
real, allocatable :: list(:)
type(model) :: object
procedure(escaped), pointer :: unseen
call agreed(points(:, 2))
call object%bound(list)
call disagreed(points(:, 2))
call disagreed(points(2, :))
call escaped(list)
unseen => escaped
end
