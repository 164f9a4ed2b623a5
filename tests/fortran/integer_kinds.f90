! Integer arithmetic and bit operations in every kind, where C would promote, overflow or trap.
program integer_kinds
  implicit none
  call kind1()
  call kind2()
  call kind4()
  call kind8()
  call conversions(-1_1, 200_2, -70000, 2_8**40 + 129)
contains
  subroutine kind1()
    integer, parameter :: k = 1
    include 'Inputs/integer_checks.inc'
  end subroutine

  subroutine kind2()
    integer, parameter :: k = 2
    include 'Inputs/integer_checks.inc'
  end subroutine

  subroutine kind4()
    integer, parameter :: k = 4
    include 'Inputs/integer_checks.inc'
  end subroutine

  subroutine kind8()
    integer, parameter :: k = 8
    include 'Inputs/integer_checks.inc'
  end subroutine

  subroutine conversions(byte, short, word, long)
    integer(1), intent(in) :: byte
    integer(2), intent(in) :: short
    integer, intent(in) :: word
    integer(8), intent(in) :: long
    if (int(byte, 8) /= -1 .or. byte * short /= -200 .or. word + long /= 1099511557905_8) &
      error stop 1
    if (int(int(short, 1), 4) /= -56 .or. int(int(long, 2), 8) /= 129) error stop 2
    if (ichar(char(short)) /= 200 .or. int(ichar(char(short), 2), 8) /= 200) error stop 3
    if (iand(int(byte, 4), 255) /= 255 .or. int(ishft(byte, -1), 8) /= 127) error stop 4
    if (int(ishft(byte, 7), 8) /= -128 .or. real(not(byte)) /= 0) error stop 5
    if (.not. bgt(byte, 100_2) .or. bgt(byte, 300_2) .or. .not. blt(long, -long)) error stop 6
    if (real(word, 8) / short /= -350 .or. max(byte, short, word, long) /= long) error stop 7
  end subroutine
end program
