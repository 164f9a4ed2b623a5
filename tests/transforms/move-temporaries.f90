! RUN: abies --emit=hlfir %s -o - | abies-opt --move-temporaries | FileCheck %s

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

! CHECK-LABEL: @_QPresult(
! CHECK: hlfir.as_expr {{.*}} move
! CHECK-NOT: _FortranADestroy
! CHECK: return
subroutine result(v)
  use types
  type(vector) :: v
  v = make()
end

! CHECK-LABEL: @_QPstring(
! CHECK: abies_assign_moved
! CHECK-NOT: fir.freemem
! CHECK: return
subroutine string(s)
  use types
  character(:), allocatable :: s
  s = text()
end

! CHECK-LABEL: @_QPfinalized(
! CHECK-NOT: move
! CHECK: _FortranADestroy
subroutine finalized(v)
  use types
  type(final_vector) :: v
  v = make_final()
end

! CHECK-LABEL: @_QPused_again(
! CHECK-NOT: move
! CHECK: _FortranADestroy
subroutine used_again(v, r)
  use types
  type(vector) :: v, local
  local%x = [1, 2]
  v = local
  r = local%x(1)
end
