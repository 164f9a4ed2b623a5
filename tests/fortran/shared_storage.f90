! COMMON, EQUIVALENCE, DATA, TRANSFER, Cray pointers and VOLATILE: one place seen as several types.
block data defaults
  integer :: counts(3)
  real(8) :: scale
  character(4) :: label
  logical :: flag
  common /settings/ scale, counts, flag
  common /labels/ label
  data counts/2*7, 9/, scale/0.5d0/, label/'ab'/, flag/.true./
end block data

module overlays
  integer :: bits(2)
  real :: values(2)
  equivalence (bits, values)
  data bits(2)/1073741824/
end module

program shared_storage
  call common_blocks()
  call equivalences(1)
  call misaligned()
  call data_statements()
  call transfers(1.0)
  call cray_pointers()
  call volatiles()
end program

subroutine common_blocks()
  integer :: first, rest(2), word
  real(8) :: scale
  character :: letters(4)
  logical :: flag
  common /settings/ scale, first, rest, flag
  common /labels/ letters
  common word
  if (scale /= 0.5 .or. first /= 7 .or. any(rest /= [7, 9]) .or. .not. flag) error stop 1
  if (any(letters /= ['a', 'b', ' ', ' '])) error stop 2
  word = 1
  call store_real()
  if (word /= 1065353216) error stop 3
  word = 0
  call add_real()
  if (word /= 1073741824) error stop 4
end subroutine

subroutine store_real()
  common x, longer(100)
  x = 1
  longer = 3
end subroutine

subroutine add_real()
  complex :: z
  common z
  z = z + 2
end subroutine

subroutine equivalences(one)
  use overlays
  integer :: one, a(6), b(2, 2), i
  integer(2) :: halves(4)
  real(8) :: double
  complex :: z
  real :: parts(2)
  character(6) :: word
  character(2) :: middle
  type record
    sequence
    integer :: key
    real :: value
  end type
  type(record) :: r
  equivalence (a(3), b), (double, halves), (z, parts, r), (word(3:), middle)
  if (values(2) /= 2) error stop 5
  do i = 1, 2
    values(i) = i
    bits(one) = bits(one) + 8388608
  end do
  if (values(1) /= 4) error stop 6
  a = [1, 2, 3, 4, 5, 6]
  b = reshape(a(:4), [2, 2])
  if (any(a /= [1, 2, 1, 2, 3, 4])) error stop 7
  halves = 0
  double = 2
  if (sum(halves) /= 16384) error stop 8
  z = (1, 2)
  parts(one) = 4
  r%value = r%value + 1
  if (z /= (4, 3) .or. r%key /= 1082130432) error stop 9
  word = 'abcdef'
  middle = word(2:3)
  if (word /= 'abbcef') error stop 10
end subroutine

subroutine misaligned()
  integer :: words(3)
  real(8) :: double
  equivalence (words(2), double)
  words = 0
  double = 1
  if (sum(words) /= 1072693248) error stop 11
end subroutine

subroutine data_statements()
  type entry
    integer :: key
    character(3) :: name
  end type
  type(entry) :: entries(3)
  integer :: grid(3, 3), i, j, mask
  real :: x
  character(6) :: text
  data((grid(i, j), i=1, j), j=1, 3)/1, 2*2, 3*3/
  data entries(2)%name/'two'/, entries(3)/entry(3, 'six')/
  data text(1:2)/'ab'/, text(5:6)/'ef'/, mask/z'7f00'/, x/z'40400000'/
  if (grid(1, 1) + grid(2, 2) + sum(grid(:, 3)) /= 12) error stop 12
  if (entries(2)%name // entries(3)%name /= 'twosix' .or. entries(3)%key /= 3) error stop 13
  if (text(:2) // text(5:) /= 'abef' .or. mask /= 32512 .or. x /= 3) error stop 14
end subroutine

subroutine transfers(one)
  type pair
    integer :: a
    real :: b
  end type
  real :: one, values(2)
  type(pair) :: p
  character(9) :: text
  integer(1) :: bytes(9)
  if (transfer(one, 1) /= 1065353216 .or. transfer(transfer(-one, 1), one) /= -1) error stop 15
  values = [one, 2 * one]
  p = transfer(values, p)
  if (p%a /= 1065353216 .or. p%b /= 2 .or. transfer(values, (0.0, 0.0)) /= (1, 2)) error stop 16
  text(2:) = transfer(real(one, 8), text(2:))
  if (transfer(text(2:), 1d0) /= 1) error stop 17
  bytes(2:5) = transfer(one, bytes)
  if (transfer(bytes(2:5), one) /= 1) error stop 18
  if (transfer(transfer(int(one) + 6, .true.), 1) /= 7) error stop 19
end subroutine

subroutine cray_pointers()
  real, target :: storage(4)
  integer :: view(2), n
  real :: grid(2, *)
  character(4) :: text
  pointer (p, view), (q, grid), (r, text)
  storage = 1
  p = loc(storage(2))
  view(2) = view(1) + 8388608
  if (storage(3) /= 2) error stop 20
  q = p - 4
  grid(2, 2) = 8
  p = p + 4
  if (view(2) /= 1090519040) error stop 21
  r = malloc(4)
  text = 'heap'
  p = r
  n = view(1)
  call free(r)
  if (n /= transfer('heap', n)) error stop 22
end subroutine

subroutine volatiles()
  type pair
    integer :: a, b
  end type
  integer, volatile :: n, list(3)
  integer, allocatable, volatile :: heap(:)
  type(pair), volatile :: p
  complex, volatile :: z
  character(3), volatile :: text
  n = 1
  list = [1, 2, 3]
  heap = list(3:1:-1)
  p = pair(n, 2)
  z = (1, 2)
  z%im = z%re + p%b
  text = 'ab'
  text(3:) = text
  call both(n, n, heap)
  if (n /= 5 .or. heap(1) /= 6 .or. z /= (1, 3) .or. text /= 'aba') error stop 23
contains
  subroutine both(a, b, v)
    integer, volatile :: a, b, v(:)
    a = 2
    b = b + 1
    a = a + 2
    v = v * 2
  end subroutine
end subroutine
