! A hash that overflows inside a subscript wraps.
module m
contains
  integer function slot(t, k)
    integer :: t(0:), k
    slot = t(modulo(k*1103515245 + 12345, size(t)))
  end function
end module
use m
integer :: t(0:96)
t = [(i, i = 0, 96)]
k = 0
do i = 1, 1000
  k = k + slot(t, i)
end do
print '(i0)', k
end
