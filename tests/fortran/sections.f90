! Descriptors of sections, components, substrings and complex parts, and pointers to them.
program sections
  implicit none
  type item
    character(3) :: name
    real(8) :: weight
    integer(2) :: marks(3)
    complex :: z
  end type
  integer :: i

  call triplets(2, -2)
  call components()
  call substrings(2, 4)
  call complex_parts()
  call remapping(3)
  call snapshots()
  call contiguity(2)
contains
  integer function total(a)
    integer, intent(in) :: a(:, :)
    total = sum(a) + 1000 * size(a, 1) + 10000 * size(a, 2)
  end function

  subroutine triplets(up, down)
    integer, intent(in) :: up, down
    integer, target :: a(-1:4, 0:3)
    integer, pointer :: p(:, :), row(:)
    a = reshape([(i, i=1, 24)], shape(a))
    if (total(a(::up, 3:0:down)) /= 23090) error stop 1
    if (total(a(4:-1:up, :)) /= 40000) error stop 2
    if (total(a(0:1:down, 1:1)) /= 10000) error stop 3
    p => a(4:-1:down, 1:)
    if (any(lbound(p) /= 1) .or. any(shape(p) /= 3)) error stop 4
    row => p(2, 3:1:-1)
    if (any(row /= [22, 16, 10])) error stop 5
    row(5:) => row(::2)
    if (lbound(row, 1) /= 5 .or. row(6) /= 10) error stop 6
    p => a
    if (any(lbound(p) /= [-1, 0]) .or. any(ubound(p) /= [4, 3])) error stop 7
    p => a(3:2, :)
    if (any(lbound(p) /= 1) .or. any(ubound(p) /= [0, 4])) error stop 8
    a([4, -1], [3, 0]) = reshape([-1, -2, -3, -4], [2, 2])
    if (a(4, 3) /= -1 .or. a(-1, 0) /= -4) error stop 9
    associate (column => a(1:3, 2))
      column = column(3:1:-1)
    end associate
    if (any(a(1:3, 2) /= [17, 16, 15])) error stop 10
  end subroutine

  subroutine components()
    type(item), target :: items(4)
    real(8), pointer :: weights(:)
    integer(2), pointer :: marks(:)
    character(:), pointer :: names(:)
    items = [(item(repeat(achar(96 + i), 3), i, [i, 2 * i, 3 * i], cmplx(i, -i)), i=1, 4)]
    weights => items(4:1:-2)%weight
    marks => items%marks(2)
    names => items(2:)%name(2:3)
    weights = weights * 10
    if (any(items%weight /= [1, 20, 3, 40])) error stop 11
    if (any(marks /= [2, 4, 6, 8])) error stop 12
    names(2) = 'XYZ'
    if (len(names) /= 2 .or. items(3)%name /= 'cXY') error stop 13
    call through_descriptor(items(::3))
    if (any(items%z%im /= [1, -2, -3, 4])) error stop 14
  end subroutine

  subroutine through_descriptor(items)
    type(item) :: items(0:)
    call negate(items%z%im)
    if (any(items(1:0:-1)%marks(3) /= [12, 3])) error stop 15
  end subroutine

  subroutine negate(x)
    real :: x(:)
    x = -x
  end subroutine

  subroutine substrings(first, last)
    integer, intent(in) :: first, last
    character(5), target :: words(3)
    character(last + 1, 4), target :: wide(2, 2)
    character(:), pointer :: p(:)
    character(:, 4), pointer :: q(:)
    words = ['abcde', 'fghij', 'klmno']
    p => words(3:1:-1)(first:last)
    if (any(p /= ['lmn', 'ghi', 'bcd'])) error stop 16
    p => p(2:)(first:)
    if (len(p) /= 2 .or. any(p /= ['hi', 'cd'])) error stop 17
    p => words(:)(last:first)
    if (len(p) /= 0 .or. size(p) /= 3) error stop 18
    wide = reshape([4_'abcde', 4_'fghij', 4_'klmno', 4_'pqrst'], [2, 2])
    q => wide(2, :)(first:last)
    q(2)(2:) = 4_'!'
    if (len(q) /= 3 .or. wide(2, 2) /= 4_'pq! t') error stop 19
  end subroutine

  subroutine complex_parts()
    complex, allocatable :: z(:)
    complex(8), target :: w(2, 2)
    real(8), pointer :: p(:, :)
    z = [(cmplx(i, 10 * i), i=1, 5)]
    call negate(z(2::2)%re)
    z%im = z(5:1:-1)%re
    if (any(z /= [(1, 5), (-2, -4), (3, 3), (-4, -2), (5, 1)])) error stop 20
    w = (1, 2)
    p => w%im
    p(2, 1) = 7
    if (w(2, 1) /= (1, 7) .or. sum(w%re) /= 4) error stop 21
  end subroutine

  subroutine remapping(n)
    integer, intent(in) :: n
    integer, target :: flat(24)
    integer, pointer, contiguous :: cube(:, :, :)
    integer, pointer :: line(:), grid(:, :)
    flat = [(i, i=1, 24)]
    cube(0:1, -1:n - 2, 1:4) => flat
    if (cube(1, 0, 3) /= 16) error stop 22
    line(n:n + 5) => cube(:, :, 2)
    if (line(n + 1) /= 8) error stop 23
    grid(1:2, 1:n) => flat(24:1:-2)
    if (grid(2, 3) /= 14 .or. is_contiguous(grid)) error stop 24
  end subroutine

  ! A descriptor that was read keeps its value when the pointer changes.
  subroutine snapshots()
    integer, target :: a(3), b(5)
    integer, pointer :: p(:), q(:), t(:)
    a = 1
    b = 2
    p => a
    q => b
    do i = 1, 3
      t => p
      p => q
      q => t
    end do
    if (size(p) /= 5 .or. size(q) /= 3) error stop 25
    associate (old => p(2:))
      p => a
      if (sum(old) /= 8) error stop 26
    end associate
  end subroutine

  subroutine contiguity(step)
    integer, intent(in) :: step
    integer :: a(4, 4)
    a = 0
    call explicit_shape(a(::step, 2:3), 4)
    call packed(a(4, ::step))
    call packed(a(:, 4))
    if (any(a(:, 3) /= [3, 0, 4, 5]) .or. any(a(:, 4) /= 5) .or. sum(a) /= 40) error stop 27
    if (.not. is_packed(a(:, 2:3)) .or. is_packed(a(1:3, :))) error stop 28
    if (.not. is_packed(a(::step - 1, :)) .or. is_packed(a(4:1:-1, :))) error stop 29
  end subroutine

  subroutine explicit_shape(a, n)
    integer :: n, a(n)
    a = [(i, i=1, n)]
  end subroutine

  subroutine packed(a)
    integer, contiguous :: a(:)
    a = a + 5
  end subroutine

  logical function is_packed(a)
    integer :: a(:, :)
    is_packed = is_contiguous(a)
  end function
end program
