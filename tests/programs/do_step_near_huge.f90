! A DO limit within one step of HUGE.
character(20) :: text = '2147000000'
integer(8) :: trips
read (text, *) n
trips = 0
do i = 1, n, 1000000
  call count
end do
print '(i0)', trips
trips = 0
do i = 0, n, 1000000
  call count
end do
print '(i0)', trips
contains
  subroutine count
    trips = trips + 1
    if (trips > 5000) error stop 'the loop ran past its limit'
  end subroutine
end
