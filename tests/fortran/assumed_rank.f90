! Assumed rank, assumed size and assumed type.
module ranks
  implicit none
  type base
    integer :: id = 1
  end type
  type, extends(base) :: child
    real(8) :: extra = 2
  end type
contains
  recursive integer function total(a)
    integer, intent(in) :: a(..)
    select rank (a)
    rank (0)
      total = a
    rank (1)
      total = sum(a) + 100 * lbound(a, 1)
    rank (2)
      total = total_of_column(a) + 1000 * size(a, 2)
    rank (*)
      total = -a(2)
    rank default
      total = rank(a) * size(a)
    end select
  end function

  integer function total_of_column(a)
    integer, intent(in) :: a(:, :)
    total_of_column = total(a(:, 1))
  end function

  integer function from_assumed_size(a)
    integer :: a(2, 0:*)
    if (last_extent(a) /= -1 .or. lbound(a, 2) /= 0 .or. size(a(:, :1)) /= 4) error stop 1
    from_assumed_size = total(a)
  end function

  integer function last_extent(a)
    type(*) :: a(..)
    last_extent = size(a, rank(a))
  end function

  subroutine grow(a)
    real, allocatable :: a(..)
    select rank (a)
    rank (0)
      a = 3
    rank (2)
      if (allocated(a)) deallocate (a)
      allocate (a(-1:1, 2:3), source=4.0)
    end select
  end subroutine

  subroutine bounds(p, lower, upper)
    real, pointer, intent(in) :: p(..)
    integer, intent(in) :: lower(:), upper(:)
    if (any(lbound(p) /= lower) .or. any(ubound(p) /= upper)) error stop 2
    call forgets_bounds(p, upper - lower + 1)
  end subroutine

  subroutine forgets_bounds(a, extents)
    real :: a(..)
    integer, intent(in) :: extents(:)
    if (any(lbound(a) /= 1) .or. any(shape(a) /= extents)) error stop 3
  end subroutine

  integer function dynamic(x)
    class(base) :: x(..)
    dynamic = storage_size(x) / 8 + 100 * declared(x)
    select rank (x)
    rank (1)
      select type (x)
      type is (child)
        dynamic = dynamic + 10000 * int(sum(x%extra))
      end select
    end select
  end function

  integer function declared(x)
    type(base) :: x(..)
    declared = storage_size(x) / 8
  end function

  integer function text_size(s)
    character(*), optional :: s(..)
    text_size = -1
    if (present(s)) text_size = len(s) * size(s)
  end function

  subroutine clear(a)
    integer, contiguous :: a(..)
    if (.not. is_contiguous(a)) error stop 4
    select rank (a)
    rank (1)
      a = 0
    end select
  end subroutine

  subroutine relay(a)
    integer :: a(..)
    call clear(a)
  end subroutine
end module

program assumed_rank
  use ranks
  implicit none
  integer :: a(5:8) = [1, 2, 3, 4], deep(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2) = 0
  real, allocatable, target :: scalar, grid(:, :)
  type(child) :: children(3)

  if (total(7) /= 7 .or. total(a) /= 110 .or. total(a(8:5:-2)) /= 106) error stop 5
  if (total(reshape(a, [2, 2])) /= 2103 .or. total(deep) /= 60) error stop 6
  if (from_assumed_size(a) /= -2) error stop 7
  call grow(scalar)
  call grow(grid)
  call grow(grid)
  if (scalar /= 3 .or. sum(grid) /= 24) error stop 8
  call bounds(grid, [-1, 2], [1, 3])
  if (dynamic(children) /= 60400 + storage_size(children) / 8 .or. dynamic(base()) /= 404) error stop 9
  if (text_size() /= -1 .or. text_size('abc') /= 3 .or. text_size(['ab', 'cd']) /= 4) error stop 10
  call relay(a(::2))
  if (any(a /= [0, 2, 0, 4])) error stop 11
  deallocate (scalar, grid)
end program
