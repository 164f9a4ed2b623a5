! INTEGER(16), REAL(10) and COMPLEX(10), which only some C compilers have.
! UNSUPPORTED: wasm32, i686, aarch64, tcc
program wide_kinds
  implicit none
  call kind10()
  call kind16()
  call wide_loop(2_16**40)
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

  subroutine wide_loop(start)
    integer(16), intent(in) :: start
    integer(16) :: i, total
    total = 0
    do i = start, start + 6, 3
      total = total + (i - start)
    end do
    if (total /= 9 .or. i /= start + 9) error stop 113
  end subroutine
end program
