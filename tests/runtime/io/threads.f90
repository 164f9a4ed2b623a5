! Threads do internal I/O at once, share one file without mixing records, and open their own.
! RUN: abies %{flags} %s %S/Inputs/run_threads.c -lpthread -o threads && ./threads
module workers
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  integer, parameter :: rounds = 500, shared_unit = 10
  interface
    ! Calls `work` on that many threads, and waits for them.
    subroutine run_threads(count) bind(c)
      import :: c_int
      integer(c_int), value :: count
    end subroutine run_threads
  end interface
contains
  recursive subroutine work(id) bind(c)
    integer(c_int), value :: id
    character(40) :: text
    integer :: i, own_unit, read_id
    real(8) :: x
    do i = 1, rounds
      write (text, '(i3,f12.2)') id, i + 0.25d0
      read (text, *) read_id, x
      if (read_id /= id .or. x /= i + 0.25d0) error stop 'internal I/O'
      write (shared_unit, *) id, i, id + i
      if (mod(i, 50) /= 0) cycle
      open (newunit=own_unit, status='scratch')
      write (own_unit, *) id
      rewind (own_unit)
      read (own_unit, *) read_id
      close (own_unit)
      if (read_id /= id) error stop 'a unit of its own'
    end do
  end subroutine work
end module workers

program threads
  use workers
  implicit none
  integer :: last(4), n, id, i, total
  open (shared_unit, status='scratch')
  call run_threads(size(last))
  rewind (shared_unit)
  last = 0
  do n = 1, rounds*size(last)
    read (shared_unit, *) id, i, total
    if (total /= id + i .or. i /= last(id) + 1) error stop 'records were mixed'
    last(id) = i
  end do
end program threads
