! RUN: abies --emit=hlfir %s -o - | abies-opt --lower-assignments | FileCheck %s
module types
  type plain
    real :: x, y
  end type
  type finalized
    real :: x
  contains
    final :: finish
  end type
contains
  subroutine finish(object)
    type(finalized) :: object
  end

  ! CHECK-LABEL: @_QMtypesPcopies(
  ! CHECK: fir.copy
  subroutine copies(a, b)
    type(plain) :: a, b
    a = b
  end

  ! CHECK-LABEL: @_QMtypesPfinalizes(
  ! CHECK-NOT: fir.copy
  ! CHECK: fir.call @_FortranAAssign
  subroutine finalizes(a, b)
    type(finalized) :: a, b
    a = b
  end
end
