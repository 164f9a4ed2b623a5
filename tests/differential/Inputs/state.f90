! The variables and procedures that each generated program starts with.
module state
  use objects
  implicit none
  type item
    integer(1) :: tag
    real(8) :: weight
    integer :: key
  end type
  type, extends(item) :: record
    integer, allocatable :: list(:)
    character(:), allocatable :: name
  end type
  integer(1) :: b2, bytes(8)
  integer(2) :: h2
  integer :: one, shared, outer, outers(16)
  integer, target :: aimed, words(8), grid(8, 8)
  integer, pointer :: alias, window(:)
  integer, allocatable :: heap(:)
  integer(8) :: l2, longs(0:7)
  real :: x2
  real(8) :: d2, doubles(5:12)
  complex :: z, pairs(8)
  logical(1) :: f2
  logical(8) :: f3
  character(11) :: t2
  character(9) :: outer_text
  character(8) :: texts(8)
  type(item), target :: items(8)
  type(record) :: r, s
  integer :: order(8), table(0:7, -1:6)
  integer, allocatable :: row(:), sheet(:, :)
  integer, target :: field(-1:22, -1:22), other_field(-1:22, -1:22)
  integer :: slab(0:21, 0:151)
  integer, pointer :: lens(:, :)
  character(100000) :: long_text, long_copy
  common /block/ d2, shared, h2
contains
  subroutine run(body, seed)
    interface
      subroutine body(dummy, view, label)
        integer :: dummy, view(:)
        character(*) :: label
      end subroutine
    end interface
    integer, intent(in) :: seed
    integer :: round
    print '(a, i0)', 'seed ', seed
    do round = 1, 3
      call initialize(mod(seed, 1000) + round)
      call body(outer, outers(16:1:-2), outer_text)
    end do
  end subroutine

  subroutine initialize(seed)
    integer, intent(in) :: seed
    integer :: v(64), i
    v = [(mod((seed + i) * (i * i + 37), 199) - 99, i=1, 64)]
    one = 1
    b2 = v(1); h2 = v(2); shared = v(3); outer = v(4); aimed = v(5); l2 = v(6); x2 = v(7)
    d2 = v(8); bytes = v(9:16); outers = v(17:32); words = v(33:40); longs = v(41:48)
    doubles = v(49:56)
    grid = reshape(v, [8, 8])
    z = cmplx(v(57), v(58))
    pairs = cmplx(v(1:15:2), v(2:16:2))
    f2 = v(59) > 0
    f3 = v(60) > 0
    if (.not. allocated(heap)) allocate (heap(2:9))
    heap(:) = v(3:24:3)
    t2 = ' cab ba'
    outer_text = 'abc abcd'
    do i = 1, 8
      texts(i) = repeat(achar(96 + i), mod(i, 3)) // ' ab' // achar(97 + modulo(v(i), 4))
      items(i) = item(v(i + 20), v(i + 30), v(i + 40))
    end do
    r = record(v(61), v(62), v(63), v(5:12), 'a record')
    s = record(v(11), v(22), v(33), v(45:52), ' another one ')
    alias => aimed
    window(0:) => words
    order = [(modulo(3 * i + seed, 8) + 1, i=1, 8)]
    table = reshape(v(64:1:-1), [8, 8])
    row = v(7:11)
    sheet = table(:2, :2)
    field = reshape(iand(v, 63), shape(field), pad=iand(v(4:), 63))
    other_field = transpose(field)
    slab = reshape(field, shape(slab), pad=field)
    long_text = t2
    long_text(len(long_text):) = 'z'
    long_copy(:20) = ''
    call initialize_objects(v)
  end subroutine

  subroutine note(place, dummy, view, label)
    integer, intent(in) :: place, dummy, view(:)
    character(*), intent(in) :: label
    print '(i0, *(1x, i0))', place, b2, h2, shared, dummy, aimed, alias, l2, int(x2), int(d2), &
      int(z%re), int(z%im), merge(1, 0, f2), merge(1, 0, f3), weighted(view), weighted(words), &
      weighted(window), weighted(heap), weighted([grid]), weighted(int(bytes)), &
      weighted(int(longs)), weighted(int(doubles)), weighted(int(pairs%im)), &
      weighted(items%key + 3 * int(items%tag) + 7 * int(items%weight)), digest(r), digest(s), &
      letters(t2 // label), letters(transfer(texts, repeat(' ', 64))), weighted(order), &
      weighted([table]), weighted(row), lbound(row), weighted([sheet]), lbound(sheet), &
      ubound(sheet), weighted([field]), weighted([other_field]), letters(long_copy(:20)), &
      weighted([slab]), objects_digest()
  end subroutine

  pure integer function digest(x)
    type(record), intent(in) :: x
    digest = weighted([int(x%tag), int(x%weight), x%key, x%list]) + letters(x%name)
  end function

  pure integer function letters(text)
    character(*), intent(in) :: text
    integer :: i
    letters = weighted([(ichar(text(i:i)), i=1, len(text))])
  end function

  pure integer function weighted(a)
    integer, intent(in) :: a(:)
    integer :: i
    weighted = 0
    do i = 1, size(a)
      weighted = weighted + i * a(i)
    end do
  end function

  pure integer function explicit(a, n)
    integer, intent(in) :: n, a(n)
    explicit = a(1) - a(n)
  end function

  elemental integer function blend(a, b)
    integer, intent(in) :: a, b
    blend = a / 2 - b
  end function

  pure function reversed(a)
    integer, intent(in) :: a(:)
    integer :: reversed(size(a))
    reversed = a(size(a):1:-1)
  end function

  pure function mirror(text)
    character(*), intent(in) :: text
    character(len(text)) :: mirror
    integer :: i
    do i = 1, len(text)
      mirror(i:i) = text(len(text) + 1 - i:)
    end do
  end function

  pure function clipped(text)
    character(*), intent(in) :: text
    character(:), allocatable :: clipped
    clipped = text(:min(len(text), 6))
  end function

  pure function above(a, limit)
    integer, intent(in) :: a(:), limit
    logical, allocatable :: above(:)
    above = a > limit
  end function

  ! Both give a number from 0 to 99.
  pure integer function ends(text)
    character(*), intent(in) :: text
    ends = mod(ichar(text(1:1)) + ichar(text(len(text):)) + len(text), 100)
  end function

  pure integer function ends_by_value(text)
    character(len(long_text)), value :: text
    text(1:1) = 'v'
    ends_by_value = ends(text)
  end function

  pure type(record) function combined(a, b)
    type(record), intent(in) :: a, b
    combined = record(b%tag, a%weight, b%key, mod(a%list + reversed(b%list), 100), b%name)
  end function

  ! It changes a variable, so a statement that calls it uses nothing else.
  integer function advance(amount)
    integer, intent(in) :: amount
    advance = shared
    shared = mod(shared * 7 + amount, 100)
  end function

  subroutine scramble(a, amount)
    integer :: a(:), amount
    a = mod(a(size(a):1:-1) * 3 + amount, 100)
  end subroutine

  subroutine scramble_packed(a, amount)
    integer, contiguous :: a(0:)
    integer :: amount
    a(0) = mod(sum(a) + amount, 100)
  end subroutine
end module
