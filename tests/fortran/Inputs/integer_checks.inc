! Checks of INTEGER(k). The operands are volatile so that nothing is folded.
integer, parameter :: bits = bit_size(1_k)
! flang has no powers or NINT of kind 16.
integer, parameter :: small = min(k, 8)
integer(k), parameter :: top = huge(1_k), bottom = -top - 1_k
integer(k), volatile :: high, low, one, minus, seven, three, zero
integer(k) :: x, list(4)
integer, volatile :: all, none, most
character(48) :: line
high = top
low = bottom
one = 1
minus = -1
seven = 7
three = 3
zero = 0
all = bits
none = 0
most = bits - 1
if (high + low /= -1 .or. -high - one /= bottom .or. low / seven /= bottom / 7_k) error stop 1
if (-seven / three /= -2 .or. mod(-seven, three) /= -1 .or. modulo(-seven, three) /= 2) error stop 2
if (modulo(seven, -three) /= -2 .or. modulo(low, high) /= top - 1) error stop 3
if (sign(seven, minus) /= -7 .or. abs(-high) /= top .or. dim(three, seven) /= 0) error stop 4
if (int(three, small)**3_small /= 27 .or. int(minus, small)**int(seven, small) /= -1) error stop 5
if (int(seven, small)**int(minus, small) /= 0) error stop 6
if (ishft(one, most) /= bottom .or. ishft(minus, -most) /= 1) error stop 7
if (ishft(minus, all) /= 0 .or. ishft(minus, -all) /= 0 .or. ishft(low, none) /= bottom) &
  error stop 8
if (shiftl(minus, all) /= 0 .or. shiftr(minus, all) /= 0 .or. shifta(low, all) /= -1) error stop 9
if (shifta(low, most) /= -1 .or. shiftr(low, 1) /= top / 2_k + 1_k .or. shiftl(high, 1) /= -2) &
  error stop 10
if (ishftc(low, 1) /= 1 .or. ishftc(one, -1) /= bottom .or. ishftc(seven, all) /= 7) error stop 11
if (ishftc(seven, 2, 4) /= 13) error stop 12
if (dshiftl(one, low, 1) /= 3 .or. dshiftr(one, zero, all) /= 1) error stop 13
if (leadz(one) /= bits - 1 .or. leadz(zero) /= bits .or. leadz(minus) /= 0) error stop 14
if (trailz(low) /= bits - 1 .or. trailz(zero) /= bits) error stop 15
if (popcnt(minus) /= bits .or. poppar(high) /= 1) error stop 16
if (ibset(zero, most) /= bottom .or. ibclr(minus, most) /= top .or. .not. btest(low, most)) &
  error stop 17
if (ibits(minus, none, all) /= -1 .or. ibits(low, most, 1) /= 1 .or. ibits(minus, 1, none) /= 0) &
  error stop 18
if (maskl(none + 1, k) /= bottom .or. maskr(all, k) /= -1 .or. maskl(none, k) /= 0) error stop 19
if (not(high) /= bottom .or. ieor(high, minus) /= bottom) error stop 20
if (merge_bits(seven, low, three) /= bottom + 3_k) error stop 21
if (.not. bgt(low, high) .or. ble(minus, one) .or. min(low, high, one) /= bottom) error stop 22
x = zero
call mvbits(minus, 0, 2, x, bits - 2)
if (x /= bottom / 2_k) error stop 23
list = [high, low, seven, minus]
if (maxval(list) /= top .or. minloc(list, 1) /= 2 .or. sum(list) /= 5) error stop 24
if (iany(list(3:)) /= -1) error stop 25
if (real(low, 8) /= -2d0**(bits - 1) .or. int(-7.9 * one, k) /= -7) error stop 26
if (nint(-2.5d0 * one, small) /= -3) error stop 27
if (floor(-2.5 * one, k) /= -3 .or. ceiling(2.5 * one, k) /= 3) error stop 28
select case (seven)
case (7_k)
  x = 1
case (huge(1_small), 0_k)
  x = 2
end select
if (x /= 1) error stop 29
write (line, *) high
read (line, *) x
if (x /= top) error stop 30
