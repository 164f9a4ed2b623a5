! Characters and logicals of every kind, and text that C would read differently.
program text_kinds
  implicit none
  call literals()
  call wide(3)
  call logicals(.true._1, .false._8)
contains
  subroutine literals()
    character(*), parameter :: odd = '??/ ??= */ /* \n \ "%d' // char(0) // '1' // char(255) // 'f'
    character(70000), save :: long = repeat('abcdefg', 9999) // 'the end'
    character(len(odd)), volatile :: copy
    character(0) :: nothing
    copy = odd
    if (ichar(copy(3:3)) /= 47 .or. index(copy, achar(92)) /= 15 .or. len_trim(copy) /= 26) &
      error stop 1
    if (ichar(copy(23:23)) /= 0 .or. copy(24:24) /= '1' .or. ichar(copy(25:25)) /= 255) error stop 2
    if (copy(25:25) <= 'z' .or. copy(23:23) >= ' ' .or. copy(25:25) /= char(255)) error stop 3
    if (long(69994:) /= 'the end' .or. index(long, 'gt') /= 69993) error stop 4
    long = repeat('xy', 3000)
    if (len_trim(long) /= 6000) error stop 5
    nothing = copy
    if (nothing /= ' ' .or. len(nothing // copy(5:2)) /= 0) error stop 6
    select case (copy(25:25))
    case (char(200):)
    case default
      error stop 7
    end select
  end subroutine

  subroutine wide(n)
    integer, intent(in) :: n
    character(n, 2) :: two
    character(n + 1, 4) :: four, list(2)
    character(:, 4), allocatable :: grown
    character(5) :: narrow
    character(2, 2), save :: table(2) = [2_'ab', char(40000, 2) // 2_'c']
    two = table(2)
    four = char(128512, 4) // 4_'x'
    if (ichar(two(1:1)) /= 40000 .or. two(2:) /= 2_'c' .or. two <= table(1)) error stop 8
    if (ichar(four(:1)) /= 128512 .or. len_trim(four) /= 2 .or. four(n:n) /= 4_' ') error stop 9
    list = [four, adjustr(four)]
    grown = trim(list(1)) // list(2)(n:)
    if (len(grown) /= 4 .or. index(grown, 4_'x', back=.true.) /= 4) error stop 10
    narrow = 'abc'
    four = narrow
    narrow = four(2:)
    if (four /= 4_'abc' .or. narrow /= 'bc' .or. max(four, list(1)) /= list(1)) error stop 11
    select case (four)
    case (4_'abc')
    case default
      error stop 12
    end select
    deallocate (grown)
  end subroutine

  subroutine logicals(yes, no)
    logical(1), intent(in) :: yes
    logical(8), intent(in) :: no
    logical(2) :: list(3)
    logical :: word
    list = [logical(2) :: yes, no, yes .neqv. no]
    word = yes .and. .not. no
    if (count(list) /= 2 .or. .not. word .or. (yes .eqv. no)) error stop 13
    if (transfer(word, 1) /= 1 .or. transfer(.not. yes, 1_1) /= 0) error stop 14
    if (parity(list) .or. findloc(list, .false._2, 1) /= 2) error stop 15
    select case (no)
    case (.true.)
      error stop 16
    end select
  end subroutine
end program
