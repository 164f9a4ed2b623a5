! How a program ends: its status, its message, and that its output is not lost.
! RUN: abies %{flags} %s -o program
! RUN: ./program text 2>&1 | FileCheck %s --check-prefixes=CHECK,TEXT
! RUN: (./program code 2>&1 || echo "status $?") | FileCheck %s --check-prefixes=CHECK,CODE
! RUN: not --crash ./program shape > output 2> errors
! RUN: cat output errors | FileCheck %s --check-prefixes=CHECK,SHAPE
! RUN: not --crash ./program dim 2>&1 | FileCheck %s --check-prefix=DIM
! RUN: not --crash ./program pack 2>&1 | FileCheck %s --check-prefix=PACK
program stopping
  implicit none
  character(8) :: how
  real :: a(2, 3) = 0
  integer, volatile :: n = 2
  call get_command_argument(1, how)
  ! CHECK: written before
  print *, 'written before'
  select case (how)
  case ('text')
    ! TEXT: Fortran STOP: done
    stop 'done'
  case ('code')
    ! CODE: Fortran ERROR STOP: code 7
    ! CODE: status 7
    error stop 7
  case ('shape')
    ! SHAPE: stopping.f90:[[@LINE+1]]): RESHAPE: SOURCE= has 6 elements, but 8 are needed
    print *, reshape(a, [n, 4], order=[n, 1])
  case ('dim')
    ! DIM: stopping.f90:[[@LINE+1]]): SPREAD: DIM=4 is not between 1 and 3
    print *, spread(a, 2 * n, 1)
  case ('pack')
    ! PACK: stopping.f90:[[@LINE+1]]): PACK: VECTOR= has 2 elements, but MASK= selects 6
    print *, pack(a, a == 0, a(:n, 1))
  end select
end program
