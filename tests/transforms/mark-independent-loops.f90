! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --mark-independent-loops | FileCheck %s
! RUN: abies --emit=c %s -o - | FileCheck %s --check-prefix=C

! CHECK-LABEL: @_QPadds(
! CHECK: fir.do_loop {{.*}}abies.independent
! C-LABEL: {{^}}void adds_(
! C: {{^  }}ABIES_INDEPENDENT
subroutine adds(a, b)
  real :: a(:), b(:)
  do i = 1, size(a)
    a(i) = a(i) + b(i)
  end do
end

! CHECK-LABEL: @_QPaccumulates(
! CHECK-NOT: abies.independent
! C-LABEL: {{^}}void accumulates_(
! C-NOT: ABIES_INDEPENDENT
subroutine accumulates(a)
  real :: a(:)
  do i = 2, size(a)
    a(i) = a(i) + a(i - 1)
  end do
end
