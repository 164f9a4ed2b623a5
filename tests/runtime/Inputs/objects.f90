! Copies, moves, grows and frees objects in the ways that the passes rewrite. Each call of `reach`
! is a place at which the program may be told to stop.
module objects
  implicit none
  type word
    character(:), allocatable :: text
    integer :: count = 7
  end type
  type, extends(word) :: tagged
    real :: weights(2) = [1, 2]
    type(word) :: parts(2)
    type(word), allocatable :: more(:), one
    type(word), pointer :: link => null()
  end type
  type tree
    class(word), allocatable :: label
    type(tree), allocatable :: left
  end type
  integer :: places = 0, stop_at = 0
contains
  subroutine reach()
    places = places + 1
    if (places == stop_at) error stop 'told to'
  end

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) then
      print *, 'wrong: ', what
      stop 2
    end if
    call reach()
  end

  type(word) function make(text)
    character(*), intent(in) :: text
    make%text = text
    call reach()
  end

  elemental type(word) function doubled(w)
    type(word), intent(in) :: w
    doubled = word(w%text//w%text, 2*w%count)
  end

  function spell(w) result(text)
    class(word), intent(in) :: w
    character(:), allocatable :: text
    text = '<'//w%text//'>'
    call reach()
  end

  function several(n) result(words)
    integer, intent(in) :: n
    type(word), allocatable :: words(:)
    integer :: i
    allocate (words(0))
    do i = 1, n
      words = [words, make(repeat('x', i))]
    end do
  end

  function ramp(n)
    integer, intent(in) :: n
    real, allocatable :: ramp(:)
    integer :: i
    ramp = [(i, i = 1, n)]
    call reach()
  end

  real function total(x)
    real, intent(in) :: x(:)
    total = sum(x)
    call reach()
  end

  subroutine moves()
    type(word) :: a, b, pair(2)
    type(word), allocatable :: list(:), single
    character(:), allocatable :: text
    real, allocatable :: numbers(:)
    a = make('one')
    a = doubled((make(a%text)))
    b = word('two')
    call check(a%text == 'oneone' .and. a%count == 14 .and. b%count == 7, 'results')
    pair = doubled([a, b])
    pair = pair(2:1:-1)
    call check(pair(1)%text == 'twotwo' .and. len(pair(2)%text) == 12, 'elemental results')
    text = spell(b)
    text = spell(make(text))
    call check(text == '<<two>>', 'string results')
    list = several(2)
    list = several(2)
    list = several(3)
    list = [list, list(1)]
    list = [list, list]
    call check(size(list) == 8 .and. list(8)%text == 'x' .and. list(7)%text == 'xxx', 'appending')
    single = b
    single = a
    single = single
    call check(single%text == 'oneone' .and. b%text == 'two', 'scalar allocatables')
    allocate (numbers(-1:0), source=5.0)
    numbers = [numbers, numbers(:-2)]
    call check(lbound(numbers, 1) == -1, 'appending nothing')
    numbers = [numbers, 6.0]
    call check(lbound(numbers, 1) == 1 .and. all(numbers == [5, 5, 6]), 'appending a number')
    numbers = ramp(100)
    numbers = numbers(2:) + total(2*numbers)
    call check(numbers(1) == 10102, 'temporaries')
    associate (kept => several(1))
      list = kept
      call check(kept(1)%text == 'x' .and. list(1)%text == 'x', 'a result that is used again')
    end associate
  end

  subroutine reset(t)
    type(tagged), intent(out) :: t
  end

  subroutine copies()
    type(tagged) :: a, b
    type(tagged), allocatable :: many(:, :)
    allocate (many(2, 0:1))
    call check(all(many%count == 7) .and. many(2, 1)%parts(2)%count == 7 .and. &
               many(1, 1)%weights(2) == 2 .and. .not. associated(many(2, 0)%link), 'defaults')
    a%text = 'a'
    a%parts(2) = make('part')
    a%more = several(2)
    a%one = make('one')
    b = a
    many = a
    a%more(2)%text(1:1) = 'y'
    a%one%text = 'changed'
    call check(b%more(2)%text == 'xx' .and. many(2, 1)%one%text == 'one', 'deep copies')
    b = a
    call reset(a)
    call check(b%more(2)%text == 'yx' .and. b%parts(2)%text == 'part', 'copies over old values')
    b = a
    call check(.not. (allocated(b%more) .or. allocated(b%parts(2)%text)), 'empty copies')
    deallocate (many)
  end

  subroutine classes()
    class(word), allocatable :: a, b
    type(tagged), allocatable :: made
    type(tree) :: root
    allocate (tagged :: a)
    allocate (b, source=make('source'))
    a%text = 'tagged'
    call check(spell(b) == '<source>' .and. .not. same_type_as(a, b), 'typed allocation')
    call move_alloc(a, root%label)
    call check(same_type_as(a, b) .and. .not. allocated(a), 'the type after a move')
    allocate (made, root%left)
    made%more = several(1)
    call move_alloc(made, b)
    call move_alloc(b, root%left%label)
    select type (label => root%left%label)
    type is (tagged)
      call check(label%more(1)%text == 'x' .and. spell(root%label) == '<tagged>', 'moves')
    class default
      call check(.false., 'the moved type')
    end select
  end

  subroutine pointers()
    type(tagged), pointer :: p
    type(word), pointer :: row(:)
    logical :: holds
    allocate (p, row(3:5))
    allocate (p%link, source=word('link'))
    row(4) = p%link
    holds = row(4)%text == 'link' .and. row(5)%count == 7 .and. p%parts(1)%count == 7
    deallocate (p%link)
    deallocate (p, row)
    call check(holds .and. .not. associated(p), 'pointers')
  end

  subroutine run_all(where) bind(c)
    integer, value :: where
    places = 0
    stop_at = where
    call moves()
    call copies()
    call classes()
    call pointers()
  end
end
