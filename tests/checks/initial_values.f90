! RUN: abies %{flags} -finit-real=snan -finit-integer=-7 -finit-logical=true %s -o set && ./set \
! RUN:   | FileCheck %s --check-prefix=SET
! RUN: abies %{flags} -finit-local-zero -finit-real=-inf %s -o zero && ./zero | FileCheck %s --check-prefix=ZERO
module untouched
  integer :: shared = 5
end module

program initial_values
  use untouched
  integer :: table(40, 30)
  real(8) :: given(3) = 0
  ! SET:  -7 -7 0.0 5
  ! ZERO: 0 0 0.0 5
  print '(i0, 1x, i0, f4.1, 1x, i0)', table(1, 1), table(40, 30), given(2), shared
  call locals(3)
contains
  subroutine locals(n)
    integer, value :: n
    integer(2) :: small
    real :: single, automatic(n)
    complex(8), save :: kept
    logical :: flag
    character(n) :: word
    ! SET-NEXT:  3 -7 T 7FA00000 7FA00000 7FF4000000000000
    ! ZERO-NEXT: 3 0 F FF800000 FF800000 FFF0000000000000
    print '(i0, 1x, i0, l2, 3(1x, z0))', n, small, flag, single, automatic(n), kept%im
    ! ZERO-NEXT: 0
    if (small == 0) print '(i0)', ichar(word(n:n))
  end subroutine
end program
