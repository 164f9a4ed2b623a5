! Checks of REAL(k). The operands are volatile so that nothing is folded.
real(k), parameter :: third = 1.0_k / 3.0_k, eps = epsilon(1.0_k)
real(k), volatile :: one, two, three, zero, big, small
real(k) :: x, list(3)
real(k), save :: table(4) = [third, -huge(x), tiny(x), -0.0_k]
complex(k) :: z, w
character(48) :: line
one = 1
two = 2
three = 3
zero = 0
big = huge(x)
small = tiny(x)
if (one / three /= third .or. table(1) /= third .or. table(2) /= -big) error stop 1
if (table(3) /= small .or. sign(one, table(4)) /= -1 .or. sign(one, -zero) /= -1) error stop 2
if ((one + eps / two) - one /= 0 .or. one + eps == one) error stop 3
if (three - (two - one) /= 2 .or. three / (two * three) /= 0.5_k .or. -(-one) /= 1) error stop 4
if (one - (-two) /= 3) error stop 5
x = zero / zero
if (x == x .or. x < one .or. x >= one .or. .not. (x /= x) .or. .not. .not. (x > one)) error stop 6
if (big * two <= big .or. small / two == 0) error stop 7
if (int(-three / two) /= -1 .or. real(int(three, 8), k) /= 3 .or. real(three, 8) /= 3) error stop 8
if (max(one, three, two) /= 3 .or. dim(three, one) /= 2) error stop 9
if (merge(one, two, one > two) /= 2) error stop 10
list = [one, three, two]
list = list(3:1:-1) * two
if (any(list /= [4, 6, 2])) error stop 11
z = cmplx(one, two, k)
w = cmplx(three, -one, k)
if (z * w /= (5, 5) .or. z + w /= (4, 1) .or. conjg(z) /= (1, -2) .or. -z /= (-1, -2)) error stop 12
if (z == w .or. aimag(z - w) /= 3 .or. cmplx(z, kind=8) /= (1, 2)) error stop 13
write (line, *) one / three
read (line, *) x
if (x /= third) error stop 14
