! RUN: abies --emit=hlfir %s -o - | abies-opt --specialize-types | FileCheck %s

module types
  type vector
    real :: scale = 1
    real, allocatable :: x(:)
  end type
  type final_vector
    real, allocatable :: x(:)
  contains
    final :: finish
  end type
  type list
    type(list), allocatable :: next
  end type
  interface
    subroutine finish(v)
      import
      type(final_vector) :: v
    end
    type(vector) function make()
      import
    end
    type(final_vector) function make_final()
      import
    end
    function text()
      character(:), allocatable :: text
    end
  end interface
end

! CHECK-LABEL: @_QPclosed(
! CHECK: fir.call @_QMtypesPvector.destroy(
! CHECK: fir.copy
! CHECK: fir.call @_QMtypesPvector.assign(
subroutine closed(a, b)
  use types
  type(vector), intent(out) :: a
  type(vector) :: b
  a = b
end

! CHECK-LABEL: @_QPleft_to_runtime(
! CHECK-NOT: fir.call
! CHECK-COUNT-2: hlfir.assign
subroutine left_to_runtime(a, b, c, d)
  use types
  type(list) :: a, b
  type(final_vector) :: c, d
  a = b
  c = d
end
