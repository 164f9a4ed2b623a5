! Constants keep their names in the C, where nothing else in a statement has the same value.
! REQUIRES: plugin
! RUN: grep -v "^ *!" %s > named.f90 && abies --emit=c named.f90 && FileCheck %s < named.c
! RUN: cc -std=c11 -Wall -Wextra -Werror -I%{runtime_include} -c named.c
! RUN: abies -O2 %s -o named && ./named

! CHECK-DAG: enum { failed = 2 };
! CHECK-DAG: enum { most_steps = 100 };
! CHECK-DAG: static const double gravity = 9.81;
module falling
  implicit none
  integer, parameter :: ok = 0, failed = 2, most_steps = 100
  real(8), parameter :: gravity = 9.81d0, one = 1, gamma = 1.4d0
contains
  ! CHECK-LABEL: falling_MOD_step(
  ! CHECK: *status = ok;
  ! CHECK: *speed += gravity * *time + 1.0;
  ! CHECK: > most_steps)
  ! CHECK: *status = failed;
  ! CHECK: *time *= 1.4;
  subroutine step(speed, time, count, status)
    real(8), intent(inout) :: speed, time
    integer, intent(in) :: count
    integer, intent(out) :: status
    status = ok
    speed = speed + (gravity*time + one)
    if (count > most_steps) status = failed
    time = time*gamma
  end subroutine

  ! CHECK-LABEL: falling_MOD_describe(
  ! CHECK: case ok:
  ! CHECK: case failed:
  ! CHECK: case 7:
  integer function describe(status)
    integer, intent(in) :: status
    describe = 0
    select case (status)
    case (ok)
      describe = 10
    case (failed)
      describe = 20
    case (7)
      describe = 30
    end select
  end function

  ! The same name has another value here, and a literal has the value of a name.
  ! CHECK-LABEL: falling_MOD_other(
  ! CHECK: = 50;
  ! CHECK: == 2)
  ! CHECK-NEXT: = 2;
  subroutine other(n, m)
    integer, parameter :: most_steps = 50
    integer, intent(inout) :: n, m
    n = most_steps
    if (m == 2) m = failed
  end subroutine

  ! Arithmetic with a name wraps as it does with digits.
  integer function wrapped(n)
    integer, intent(in) :: n
    wrapped = merge(1, 0, n + most_steps < n)
  end function
end module

program named_constants
  use falling
  real(8) :: speed = 0, time = 2
  integer :: status, n = 0, m = 2
  integer, volatile :: large = huge(1)
  call step(speed, time, 101, status)
  call other(n, m)
  if (speed /= 2*9.81d0 + 1 .or. describe(status) /= 20 .or. n /= 50) stop 1
  if (wrapped(large) /= 1) stop 2
end program
