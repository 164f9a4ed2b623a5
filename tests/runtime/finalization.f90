! Which final procedures are called, and in what order.
module finalized
  implicit none
  character(:), allocatable :: trace
  type :: leaf
    character :: tag = 'l'
  contains
    final :: finish_leaf, finish_leaves
  end type
  type :: base
    type(leaf) :: part = leaf('p')
  contains
    final :: finish_base
  end type
  type, extends(base) :: child
    class(leaf), allocatable :: extra
  contains
    final :: finish_child
  end type
contains
  subroutine finish_leaf(x)
    type(leaf), intent(inout) :: x
    trace = trace // x%tag
  end subroutine
  subroutine finish_leaves(x)
    type(leaf), intent(inout), contiguous :: x(:)
    trace = trace // '[' // transfer(x%tag, repeat(' ', size(x))) // ']'
  end subroutine
  impure elemental subroutine finish_base(x)
    type(base), intent(inout) :: x
    trace = trace // 'B'
  end subroutine
  subroutine finish_child(x)
    type(child), intent(inout) :: x
    trace = trace // 'C'
  end subroutine
  subroutine reset(x)
    type(leaf), intent(out) :: x(:)
  end subroutine
  subroutine expect(wanted)
    character(*), intent(in) :: wanted
    if (trace /= wanted) error stop 'wanted ' // wanted // ', got ' // trace
    trace = ''
  end subroutine
end module

program finalization
  use finalized
  implicit none
  class(base), allocatable :: one, other, many(:)
  type(leaf), pointer :: p
  type(leaf) :: row(4)
  type(child) :: a, b
  trace = ''

  allocate(child :: one)
  select type (one)
  type is (child)
    allocate(one%extra)
  end select
  deallocate(one)
  call expect('ClBp')

  allocate(child :: many(2))
  deallocate(many)
  call expect('BBpp')

  allocate(p)
  deallocate(p)
  call expect('l')

  row%tag = ['a', 'b', 'c', 'd']
  call reset(row(1:4:2))
  call expect('[ac]')
  if (any(row%tag /= ['l', 'b', 'l', 'd'])) error stop 1

  allocate(a%extra, b%extra)
  a%extra%tag = 'x'
  a = b
  call expect('CxBp')

  allocate(base :: one)
  allocate(child :: other)
  call move_alloc(other, one)
  call expect('Bp')
  if (allocated(other) .or. .not. same_type_as(one, a) .or. same_type_as(other, a)) error stop 2
end program
