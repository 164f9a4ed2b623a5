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
  call cpu_time(start)
  call system_clock(before, fine_rate)
  finish = start
  do while (finish < start + 0.02d0)
    call cpu_time(finish)
    call system_clock(after)
    if (after - before > 20 * fine_rate) error stop 'CPU_TIME stands still'
  end do
  call system_clock(after)
  if (start < 0 .or. real(after - before) / fine_rate < 0.004) error stop 5
end program
