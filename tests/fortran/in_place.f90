! Array assignments lose their temporaries only where the result stays the same. Each is checked
! against a copy of the old value.
! RUN: abies %{flags} %s -o program && ./program
! RUN: abies %{flags} -O3 %s -o fast && ./fast
! RUN: abies --emit=c %s -o - | FileCheck %s
module assignments
  implicit none
  type field
    real(8), allocatable :: x(:), y(:)
  end type
contains
  subroutine scale(f, factor)
    ! CHECK-LABEL: _MOD_scale(
    ! CHECK-NOT: {{Assign|heap}}
    ! CHECK: {{^}}}
    type(field), intent(inout) :: f
    real(8), intent(in) :: factor
    f%x = f%x + factor * f%y
  end subroutine

  subroutine centre(a, mean, b)
    ! CHECK-LABEL: _MOD_centre(
    ! CHECK-NOT: {{Assign|Spread}}
    ! CHECK: {{^}}}
    real(8), intent(in) :: a(:, :), mean(:)
    real(8), allocatable, intent(inout) :: b(:, :)
    b = a - spread(mean, 1, size(a, 1))
  end subroutine

  subroutine relax(p, n, mask)
    ! CHECK-LABEL: _MOD_relax(
    ! CHECK-NOT: heap
    ! CHECK: {{^}}}
    integer, intent(inout) :: p(:)
    integer, intent(in) :: n
    logical, intent(in) :: mask(:)
    p(2:n - 1:2) = p(1:n - 2:2) + p(3:n:2)
    where (mask) p = 2 * p
  end subroutine

  subroutine overlap(p, n)
    integer, intent(inout) :: p(:)
    integer, intent(in) :: n
    p(3:n:2) = p(1:n - 2:2) + 1
    p(4:n:2) = p(1:n / 2 - 1) + 1
    where (p(2:) > 2) p(2:) = p(:n - 1) + 1
  end subroutine

  function first_of(a)
    integer, intent(in) :: a(:)
    integer :: first_of(size(a))
    first_of = a(1)
  end function

  ! Nothing in an internal procedure's FIR says that its host's variables overlap.
  subroutine host_equivalence(n)
    integer, intent(in) :: n
    integer :: whole(41), lower(40), upper(40), i
    real :: reals(41)
    equivalence (whole, lower, reals), (whole(2), upper)
    whole = [(i, i=1, 41)]
    call inner()
  contains
    subroutine inner()
      upper(:n) = sum(spread(lower(:n), 1, 2), 1)
      if (any(upper /= [(2 * i, i=1, 40)])) error stop 41
      whole(n) = 0
      reals(n) = 1
      if (whole(n) /= transfer(1.0, 0)) error stop 42
    end subroutine
  end subroutine

  function reversed(n)
    integer, intent(in) :: n
    integer, allocatable :: reversed(:), backwards(:)
    integer :: i
  entry backwards(n)
    reversed = [(i, i=1, n)]
    call inner()
  contains
    subroutine inner()
      reversed = backwards(n:1:-1) + 1
    end subroutine
  end function
end module

program in_place
  use assignments
  implicit none
  integer :: i, j
  call allocatables()
  call aliases()
  call sections()
  call spreads()
  call host_equivalence(40)
  if (any(reversed(4) /= [5, 4, 3, 2])) error stop 43
contains
  subroutine allocatables()
    type(field) :: f
    integer, allocatable :: a(:), m(:, :)
    allocate (f%x(0:2), f%y(5:7), source=1d0)
    call scale(f, 2d0)
    if (any(f%x /= 3) .or. lbound(f%x, 1) /= 0) error stop 1
    f%x = f%x(1:) + 1
    if (size(f%x) /= 2 .or. any(f%x /= 4) .or. lbound(f%x, 1) /= 1) error stop 2
    a = [(i, i=1, 100)]
    a = a(100:1:-1) + 1
    if (any(a /= [(102 - i, i=1, 100)])) error stop 3
    a = a - a(1)
    if (any(a /= [(1 - i, i=1, 100)])) error stop 4
    a = cshift(a, 1)
    if (a(100) /= 0 .or. a(99) /= -99) error stop 5
    a = a(1:0) + 1
    if (.not. allocated(a) .or. size(a) /= 0) error stop 6
    m = reshape([1, 2, 3, 4], [2, 2])
    m = transpose(m) + m
    if (any(reshape(m, [4]) /= [2, 5, 5, 8])) error stop 7
    a = [1, 2]
    a = sum(m, dim=1) + a
    if (any(a /= [8, 15])) error stop 8
    a = a([2, 1]) * 2
    if (any(a /= [30, 16])) error stop 9
  end subroutine

  subroutine aliases()
    integer, allocatable, target :: a(:)
    integer, pointer :: p(:)
    a = [1, 2, 3, 4]
    p => a(4:1:-1)
    a = p * 2
    if (any(a /= [8, 6, 4, 2]) .or. p(1) /= 2) error stop 11
    associate (backwards => a(4:1:-1), before => a + 1)
      a = backwards + 1
      if (any(a /= [3, 5, 7, 9]) .or. backwards(1) /= 9) error stop 12
      a = before
      a(1) = 0
      if (before(1) /= 9) error stop 13
    end associate
  end subroutine

  subroutine sections()
    integer :: p(8), old(8), wide(16), n
    old = [(i * i, i=1, 8)]
    wide = 0
    wide(16:1:-2) = old
    call relax(wide(16:1:-2), 8, old > 20)
    if (any(wide(16:1:-2) /= [1, 10, 9, 34, 50, 148, 98, 128]) .or. any(wide(::2) /= 0)) error stop 21
    p = old
    call relax(p, 8, old > 20)
    if (any(p /= wide(16:1:-2))) error stop 22
    p = old
    call overlap(p, 8)
    if (any(p /= [1, 2, 2, 2, 3, 11, 6, 27])) error stop 23
    p = old
    n = 4
    p(2:n) = p(2:n) + first_of(p(2:n))
    if (any(p(:5) /= [1, 8, 13, 20, 25])) error stop 24
    p(1:n) = p(n:1:-1) + first_of(p(1:n))
    if (any(p(:5) /= [21, 14, 9, 2, 25])) error stop 25
    p(1:2) = reshape(cshift(2 * old, n), [2])
    if (any(p(:3) /= [50, 72, 9])) error stop 26
  end subroutine

  subroutine spreads()
    real(8) :: a(3, 2)
    real(8), allocatable :: b(:, :)
    a = reshape([(dble(i), i=1, 6)], [3, 2])
    call centre(a, a(2, :), b)
    if (any(b /= reshape([((i, i=-1, 1), j=1, 2)], [3, 2]))) error stop 31
    b = a
    b = b - spread(b(:, 1), 2, 2)
    a = a * spread(a(1, :), 1, 3)
    if (any(b(:, 1) /= 0) .or. any(b(:, 2) /= 3)) error stop 32
    if (any(reshape(a, [6]) /= [1, 2, 3, 16, 20, 24])) error stop 33
    i = -2
    b = spread(a(:, 1), 2, i) + 1
    if (any(shape(b) /= [3, 0])) error stop 34
  end subroutine
end program
