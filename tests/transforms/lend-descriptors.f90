! RUN: abies --emit=hlfir %s -o - | abies-opt --fortran-pipeline=stop-at-fir --lend-descriptors | FileCheck %s

module shapes
  type shape
  end type
  class(shape), allocatable :: current
  interface
    subroutine draw(s)
      import
      class(shape) :: s
    end
  end interface
end

! CHECK-LABEL: @_QPlent(
! CHECK: fir.rebox {{.*}}abies.lends_descriptor
subroutine lent(s)
  use shapes
  class(shape), allocatable :: s
  call draw(s)
end

! CHECK-LABEL: @_QPmay_change(
! CHECK-NOT: abies.lends_descriptor
subroutine may_change
  use shapes
  call draw(current)
end
