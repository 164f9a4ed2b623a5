! The clocks agree with each other and do not go back.
program clocks
  implicit none
  character(12) :: date, time, zone, text
  integer :: values(8), rate, most
  integer(8) :: before, after, fine_rate
  real(8) :: start, finish
  call date_and_time(date, time, zone, values)
  write (text, '(i4.4, 2i2.2)') values(1:3)
  if (date /= text .or. values(1) < 2020) error stop 1
  write (text, '(3i2.2, ".", i3.3)') values(5:8)
  if (time /= text) error stop 2
  write (text, '(a, 2i2.2)') merge('-', '+', values(4) < 0), &
    abs(values(4)) / 60, mod(abs(values(4)), 60)
  if (zone /= text) error stop 3

  call system_clock(count_rate=rate, count_max=most)
  if (rate /= 1000 .or. most /= huge(0)) error stop 4

  ! Windows counts processor time in ticks, so the two clocks can only be compared by direction.
  call system_clock(before, fine_rate)
  call cpu_time(start)
  finish = start
  do while (finish == start)
    call cpu_time(finish)
    call system_clock(after)
    if (after - before > 100 * fine_rate) error stop 'CPU_TIME stands still'
  end do
  if (start < 0 .or. finish < start) error stop 5
  if (fine_rate /= 1000000000 .or. after < before) error stop 6
end program
