! DO loops at the edges of their kinds, with every sort of step and exit.
program loops
  implicit none
  call steps(1, 10, 3, 4, 13)
  call steps(10, 1, -4, 3, -2)
  call steps(5, 4, 1, 0, 5)
  call steps(4, 5, -1, 0, 4)
  call steps(5, 4, 2, 0, 5)
  call steps(-900000000, 100000000, 1000000000, 2, 1100000000)
  call constant_edges()
  call variable_edges(huge(1), huge(1_1), huge(1_2), huge(1_8))
  call bounds_are_read_once()
  call exits(4)
contains
  subroutine steps(first, last, step, trips, after)
    integer, intent(in) :: first, last, step, trips, after
    integer :: i, n
    n = 0
    do i = first, last, step
      n = n + 1
    end do
    if (n /= trips .or. i /= after) error stop 1
    n = 0
    do i = first, last, step
      n = n + 1
      if (n > 100) exit
    end do
    if (n /= trips .or. i /= after) error stop 2
    if (size([(i, i=first, last, step)]) /= trips) error stop 3
  end subroutine

  subroutine constant_edges()
    integer :: i, n
    integer(1) :: tiny
    integer(8) :: long
    n = 0
    do i = huge(i) - 2, huge(i)
      n = n + 1
    end do
    do i = -huge(i) + 3, -huge(i), -2
      n = n + 1
      if (n > 100) exit
    end do
    do tiny = -128_1, 127_1
      n = n + 1
    end do
    do long = huge(long) - 4, huge(long), 2
      n = n + 1
    end do
    if (n /= 264) error stop 4
  end subroutine

  subroutine variable_edges(top, top1, top2, top8)
    integer, intent(in) :: top
    integer(1), intent(in) :: top1
    integer(2), intent(in) :: top2
    integer(8), intent(in) :: top8
    integer :: i, n
    integer(1) :: tiny
    integer(2) :: short
    integer(8) :: long
    n = 0
    do i = top - 3, top - 1
      n = n + 1
    end do
    do tiny = -top1, top1
      n = n + 1
    end do
    do short = top2, -top2, -30000_2
      n = n + 1
    end do
    do long = top8 - 3, top8 - 1
      n = n + 1
      if (n > 1000) exit
    end do
    if (n /= 264) error stop 5
  end subroutine

  subroutine bounds_are_read_once()
    integer :: i, n, step, trips, limits(2)
    n = 6
    step = 2
    trips = 0
    do i = 1, n, step
      n = 100
      step = 1
      trips = trips + 1
    end do
    if (trips /= 3 .or. i /= 7) error stop 6
    do i = i - 2, i + 1
      trips = trips + 1
    end do
    if (trips /= 7 .or. i /= 9) error stop 7
    limits = [1, 3]
    do i = limits(1), limits(2)
      limits = limits + 1
      if (i > 50) exit
    end do
    if (any(limits /= [4, 6])) error stop 8
    do i = 1, next(n) - 99
      if (n < 0) cycle
      trips = trips + 1
    end do
    if (n /= 101 .or. trips /= 9) error stop 9
    do while (next(n) < 105)
      if (n == 103) cycle
      trips = trips + 1
    end do
    if (trips /= 11) error stop 10
  end subroutine

  integer function next(n)
    integer, intent(inout) :: n
    n = n + 1
    next = n
  end function

  subroutine exits(n)
    integer, intent(in) :: n
    integer :: i, j, k, total
    total = 0
    outer: do i = 1, n
      middle: do j = n, 1, -1
        do k = 1, 9, 2
          select case (i + j + k)
          case (6)
            cycle
          case (7)
            exit
          case (9)
            cycle middle
          case (10)
            if (i == 3) exit outer
          case (12:)
            cycle outer
          end select
          total = total + k
        end do
        total = total + 100
      end do middle
    end do outer
    if (total /= 117 .or. i /= 3 .or. j /= 4 .or. k /= 3) error stop 11
    test: if (n > 0) then
      named: block
        if (n == 4) exit named
        exit test
      end block named
      total = -1
    end if test
    if (total /= -1) error stop 12
  end subroutine
end program
