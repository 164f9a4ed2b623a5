! Arithmetic in the real and complex kinds that every C compiler can give.
program real_kinds
  implicit none
  call kind2()
  call kind3()
  call kind4()
  call kind8()
contains
  subroutine kind2()
    integer, parameter :: k = 2
    include 'Inputs/real_checks.inc'
  end subroutine

  subroutine kind3()
    integer, parameter :: k = 3
    include 'Inputs/real_checks.inc'
  end subroutine

  subroutine kind4()
    integer, parameter :: k = 4
    include 'Inputs/real_checks.inc'
    include 'Inputs/math_checks.inc'
  end subroutine

  subroutine kind8()
    integer, parameter :: k = 8
    include 'Inputs/real_checks.inc'
    include 'Inputs/math_checks.inc'
  end subroutine
end program
