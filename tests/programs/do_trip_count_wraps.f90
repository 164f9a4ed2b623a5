! A DO loop with a branch out, whose span exceeds HUGE of its kind.
character(60) :: text = '-30000 30000 -2000000000 1000000000 100000000'
integer(2) :: a, b, i
read (text, *) a, b, j1, j2, j3
n = 0
do i = a, b
  n = n + 1
  if (n > 100000) exit
end do
print '(i0)', n
n = 0
do j = j1, j2, j3
  n = n + 1
  if (n > 100000) exit
end do
print '(i0)', n
end
