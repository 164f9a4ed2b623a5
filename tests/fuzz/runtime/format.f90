! The first line is a format, and the rest is data to read with it. Then the values are written.
integer(c_int) function fuzz_format(bytes, length) bind(c, name='LLVMFuzzerTestOneInput')
  use fuzz_input
  implicit none
  integer(c_size_t), value :: length
  character(kind=c_char), intent(in) :: bytes(length)
  character(:), allocatable :: text, format, page(:), word
  character(kind=4, len=:), allocatable :: wide
  integer(16), allocatable :: big
  integer(1), allocatable :: small
  real(8), allocatable :: x(:)
  real(10), allocatable :: long
  complex(2), allocatable :: z(:)
  logical, allocatable :: truth
  integer :: split, status

  fuzz_format = -1
  text = text_of(bytes)
  split = index(text//new_line('a'), new_line('a'))
  format = text(:split - 1)
  text = text(split + 1:)
  if (repeats(format) > 1d4) return
  fuzz_format = 0
  allocate (character(60) :: page(4))
  allocate (big, small, x(2), long, z(1), truth)
  word = 'abc'
  wide = 4_'abc'
  big = -huge(big)
  small = 0
  x = [0.995d0, tiny(x)]
  long = huge(long)
  z = (1.5, 0)
  truth = .true.
  call connect(text)
  read (text, format, iostat=status) x, long, z, big, word
  read (text, format, iostat=status) small, big, truth, wide
  read (unit, format, iostat=status) wide, word, truth, x
  read (unit, format, iostat=status, advance='no') long, small
  write (page, format, iostat=status) x, long, z, big, word
  write (page, format, iostat=status) small, big, truth, wide
  write (wide, format, iostat=status) word, truth

contains

  ! Nested groups may rightly take for ever.
  real(8) function repeats(format)
    character(*), intent(in) :: format
    real(8) :: number
    integer :: i
    repeats = 1
    number = 0
    do i = 1, len(format)
      if (format(i:i) <= ' ') cycle
      if (format(i:i) == '(') repeats = min(repeats*max(number, 1d0), 1d9)
      number = min(10*number + index('123456789', format(i:i)), 1d9)
      if (verify(format(i:i), '0123456789') > 0) number = 0
    end do
  end function repeats
end function fuzz_format
