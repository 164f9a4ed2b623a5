! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline='stop-at-fir level=0' --hoist-descriptors | FileCheck %s

! CHECK-LABEL: @_QPunchanged(
! CHECK: fir.load {{.*}}fir.heap
! CHECK: fir.do_loop
! CHECK-NOT: fir.load {{.*}}fir.heap
! CHECK: return
subroutine unchanged(a, n)
  real, allocatable :: a(:)
  do i = 1, n
    if (i > 2) a(i) = 0
  end do
end

! CHECK-LABEL: @_QPmay_be_absent(
! CHECK-NOT: fir.load {{.*}}fir.heap
! CHECK: fir.do_loop
subroutine may_be_absent(a, n)
  real, allocatable, optional :: a(:)
  do i = 1, n
    if (present(a)) a(i) = 0
  end do
end

! CHECK-LABEL: @_QPchanged(
! CHECK-NOT: fir.load {{.*}}fir.heap
! CHECK: fir.do_loop
subroutine changed(a, b, n)
  real, allocatable :: a(:), b(:)
  do i = 1, n
    a(i) = 0
    if (i == 2) call move_alloc(b, a)
  end do
end

! CHECK-LABEL: @_QPread_once(
! CHECK: fir.load {{.*}}fir.heap
! CHECK-NOT: fir.load {{.*}}fir.heap
! CHECK: fir.call @_QPchange(
! CHECK: fir.load {{.*}}fir.heap
subroutine read_once
  real, allocatable, target, save :: a(:)
  a(1) = 0
  a(2) = 0
  call change()
  a(3) = 0
end

! CHECK-LABEL: @_QPacross_branches(
! CHECK: fir.load {{.*}}fir.ptr
! CHECK-NOT: fir.load {{.*}}fir.ptr
! CHECK: fir.call @_QPchange(
! CHECK: fir.load {{.*}}fir.ptr
subroutine across_branches(p)
  type node
    sequence
    integer :: n
  end type
  type(node), pointer :: p
  if (p%n == 0) return
  p%n = 1
  if (p%n == 2) then
    call change()
    if (p%n == 3) return
  end if
  p%n = 4
end
