! The C can quote the Fortran and point back to it, whatever the Fortran's text holds.
! RUN: abies --emit=c --source-comments %s -o quoted.c
! RUN: FileCheck %s --check-prefix=QUOTED < quoted.c
! RUN: cc -std=c11 -Wall -Wextra -Werror -I %{runtime_include} -fsyntax-only quoted.c
! RUN: abies --emit=c -g %s -o - | FileCheck %s --check-prefix=LINES
! RUN: abies -g --source-comments %s -o program
! RUN: ./program | FileCheck %s --check-prefix=OUTPUT
program source_positions
  integer :: total, i
  character(12) :: text
  total = 0
  do i = 1, 4
    ! QUOTED: {{(/\*|//) *}}total = total + i**2
    ! LINES: #line [[#@LINE+1]]
    total = total + i**2
  end do
  text = '*/ /* ??/' ! ends in a backslash \
  total = total + &
          1 ! */ ??/
  ! OUTPUT: 31 */ /* ??/
  print '(i0, 1x, a)', total, text
end program
