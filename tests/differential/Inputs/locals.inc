! How each generated procedure starts. Only its end prints these, so they may live in registers.
integer :: dummy, view(:)
character(*) :: label
integer(1) :: b1
integer(2) :: h1, halves(-3:4)
integer :: n1, n2, n3, i1, i2, i3, each, fuel, automatic(size(view))
integer :: other, down, across, layer, rounds
integer(8) :: l1
integer(1) :: extreme1
integer(2) :: extreme2
integer(4) :: extreme4
integer(8) :: extreme8
real :: x1, floats(8)
real(8) :: d1
logical :: f1
character(8) :: t1
fuel = 40
b1 = bytes(1)
h1 = bytes(2)
n1 = bytes(3)
n2 = bytes(4)
n3 = bytes(5)
l1 = bytes(6)
x1 = bytes(7)
d1 = bytes(8)
f1 = n1 > n2
t1 = texts(1)
halves = longs
floats = doubles
automatic = words
