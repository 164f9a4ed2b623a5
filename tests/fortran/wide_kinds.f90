! INTEGER(16), REAL(10) and COMPLEX(10), which only some C compilers have.
! UNSUPPORTED: wasm32, i686, aarch64, tcc
program wide_kinds
  implicit none
  call kind10()
  call kind16()
contains
  subroutine kind10()
    integer, parameter :: k = 10
    include 'Inputs/real_checks.inc'
    include 'Inputs/math_checks.inc'
  end subroutine

  subroutine kind16()
    integer, parameter :: k = 16
    include 'Inputs/integer_checks.inc'
  end subroutine
end program
