! RUN: abies --emit=hlfir %s -o - | abies-opt --expand-allocations | FileCheck %s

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

! CHECK-LABEL: @_QPknown(
! CHECK: abies_allocate_variable
! CHECK: _FortranAInitialize
! CHECK: abies_allocate_pointer
! CHECK: abies_detach_pointer
! CHECK: abies_move_object
subroutine known(a, p, from, to)
  use types
  type(vector), allocatable :: a(:), from
  class(vector), allocatable :: to
  type(vector), pointer :: p
  allocate (a(0:3), p)
  deallocate (p)
  call move_alloc(from, to)
end

! CHECK-LABEL: @_QPleft_to_runtime(
! CHECK-NOT: abies_
! CHECK: _FortranAAllocatableAllocate(
! CHECK-NOT: abies_
! CHECK: _FortranAAllocatableDeallocate(
subroutine left_to_runtime(a, b, n)
  use types
  type(vector), allocatable :: a
  type(final_vector), allocatable :: b
  allocate (a, stat=n)
  deallocate (b)
end
