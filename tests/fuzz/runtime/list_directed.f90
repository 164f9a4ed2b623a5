! The input is read as lists of every type. A real that is read must survive a round trip.
integer(c_int) function fuzz_list(bytes, length) bind(c, name='LLVMFuzzerTestOneInput')
  use fuzz_input
  implicit none
  integer(c_size_t), value :: length
  character(kind=c_char), intent(in) :: bytes(length)
  character(:), allocatable :: text
  character(3), allocatable :: words(:)
  character(kind=4, len=2), allocatable :: wide(:)
  character(40) :: shown
  integer(16), allocatable :: big(:)
  real(8), allocatable :: x, again
  real(10), allocatable :: long(:)
  complex, allocatable :: z(:)
  logical(1), allocatable :: truth(:)
  integer :: status

  allocate (words(2), wide(2), big(2), x, again, long(2), z(2), truth(2))
  text = text_of(bytes)
  call connect(text)
  read (unit, *, iostat=status) words, wide, big, z
  read (unit, *, iostat=status) z, truth, long
  read (text, *, iostat=status) big, long, words, truth
  x = 0
  read (text, *, iostat=status) x, z, wide
  write (shown, *) x
  read (shown, *) again
  if (again /= x .and. x == x) error stop 'a real changed on a round trip'
  fuzz_list = 0
end function fuzz_list
