! The character functions, in each kind and with arrays for arguments.
program strings
  implicit none
  call narrow('  the cat sat on the mat                  ', 'at')
  call wide(4_' ab' // char(955, 4) // 4_'ab  ', 2_' x ')
  call arrays(['abca', ' bb '], [.true., .false.])
contains
  subroutine narrow(text, part)
    character(*), intent(in) :: text, part
    if (index(text, part) /= 8 .or. index(text, part, .true.) /= 23) error stop 1
    if (index(text, part(:0)) /= 1 .or. index(part, text(:0), .true.) /= 3) error stop 2
    if (index(part, text) /= 0 .or. index(text, 'mat!') /= 0 .or. index(part, 't') /= 2) &
      error stop 3
    if (scan(text, 'mnopq') /= 15 .or. scan(text, part, .true.) /= 24) error stop 4
    if (verify(text, ' aceht') /= 11 .or. verify(text, ' ', .true.) /= 24) error stop 5
    if (verify(part, 'ta') /= 0 .or. scan(text, part(:0)) /= 0) error stop 6
    if (len(trim(text)) /= 24 .or. len(trim(text(25:))) /= 0) error stop 7
    if (adjustl(text) /= text(3:) .or. adjustr(text) /= repeat(' ', 18) // text) error stop 8
    if (repeat(part, 100) /= repeat(part // part, 50) .or. len(repeat(part, 0)) /= 0) error stop 9
    if (part /= part // '   ' .or. part // achar(9) >= part .or. part // ' !' <= part) error stop 10
    if (part // char(200) <= part // 'z') error stop 11
  end subroutine

  subroutine wide(text, half)
    character(*, 4), intent(in) :: text
    character(*, 2), intent(in) :: half
    if (index(text, 4_'ab', .true.) /= 5 .or. scan(text, char(955, 4)) /= 4) error stop 20
    if (len(trim(text)) /= 6 .or. adjustr(text) /= 4_'  ' // text) error stop 21
    if (text(4:) <= char(256, 4) .or. verify(text, 4_' ab') /= 4) error stop 22
    if (adjustl(half) /= 2_'x' .or. repeat(trim(half), 2) /= 2_' x x') error stop 23
  end subroutine

  subroutine arrays(words, back)
    character(*), intent(in) :: words(:)
    logical, intent(in), optional :: back(:)
    if (any(index(words, ['a', 'b'], back, 8) /= [4, 2])) error stop 30
    if (any(scan(words, 'bc', back) /= [3, 2]) .or. any(verify(words, 'a ', back) /= [3, 2])) &
      error stop 31
    if (any(adjustl(words) /= ['abca', 'bb  '])) error stop 32
  end subroutine
end program
