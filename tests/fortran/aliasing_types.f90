! Storage that is reached as two C types, in ways that only the whole call shows.
module library
  implicit none
  type :: point
    sequence
    integer :: x, y
  end type
  type, bind(c) :: pair
    real :: first, second
  end type
contains
  subroutine set_point(v, j)
    type(point) :: v(:)
    integer :: j
    v(j)%x = 2
  end subroutine
  subroutine clear_pair(v, j)
    type(pair), pointer :: v(:)
    integer :: j
    v(j) = pair(0, 0)
  end subroutine
  subroutine set_real(r, value)
    real :: r(:), value
    r(1) = value
  end subroutine
  subroutine set_integer(k, value)
    integer :: k(:), value
    k(1) = value
  end subroutine
  integer function get_integer(k)
    integer, pointer, intent(in) :: k(:)
    get_integer = k(1)
  end function
  integer function first(k)
    integer :: k(:)
    first = k(1)
  end function
end module

module client
  use library, only: set_point, clear_pair, set_real, set_integer, get_integer, first
  implicit none
  type :: point
    sequence
    integer :: x, y
  end type
  type, bind(c) :: pair
    real :: first, second
  end type
contains
  integer function through_sequence(w, i, j)
    type(point) :: w(4)
    integer :: i, j
    w(i)%x = 1
    call set_point(w, j)
    through_sequence = w(i)%x
  end function
  real function through_bind_c(w, i, j)
    type(pair), pointer :: w(:)
    integer :: i, j
    w(i)%second = 1
    call clear_pair(w, j)
    through_bind_c = w(i)%second
  end function
  integer function through_equivalence(i, j, value)
    real :: r(4), value
    integer :: k(4), i, j
    common /work/ r
    equivalence (r, k)
    call set_integer(k(i:), 7)
    call set_real(r(j:), value)
    through_equivalence = first(k(i:))
  end function
  subroutine store_real(j, value)
    real, target :: r(4)
    real :: value
    integer :: j
    common /other/ r
    call set_real(r(j::2), value)
  end subroutine
  integer function through_common(i, j, value)
    integer, target :: k(4)
    integer :: i, j
    real :: value
    common /other/ k
    call set_integer(k(i:), 7)
    call store_real(j, value)
    through_common = get_integer(k(i:))
  end function
end module

program aliasing_types
  use client
  type(point) :: points(4)
  type(pair), pointer :: pairs(:)
  integer, volatile :: one = 1
  allocate (pairs(4))
  if (through_sequence(points, (one), (one)) /= 2) error stop 1
  if (through_bind_c(pairs, (one), (one)) /= 0) error stop 2
  if (through_equivalence((one), (one), 1.0) /= transfer(1.0, 1)) error stop 3
  if (through_common((one), (one), 2.0) /= transfer(2.0, 1)) error stop 4
  deallocate (pairs)
end program
