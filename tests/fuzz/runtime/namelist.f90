! The input is read as a namelist group that has arrays, strings and nested types.
integer(c_int) function fuzz_namelist(bytes, length) bind(c, name='LLVMFuzzerTestOneInput')
  use fuzz_input
  implicit none
  integer(c_size_t), value :: length
  character(kind=c_char), intent(in) :: bytes(length)
  type point
    real :: x
    integer :: tags(2)
  end type point
  type, extends(point) :: place
    character(4) :: name
    type(point) :: near(2)
  end type place
  character(:), allocatable :: text
  character(6), allocatable :: title, names(:)
  character(kind=4, len=3), allocatable :: wide
  integer, allocatable :: n, grid(:, :), none(:)
  real(8), allocatable :: weights(:)
  logical, allocatable :: t, flags(:)
  complex, allocatable :: z
  type(place), allocatable :: places(:)
  integer :: status
  namelist /config/ n, grid, none, weights, t, flags, z, title, names, wide, places

  allocate (n, grid(2, 0:2), none(0), weights(3), t, flags(3), z, title, names(2), wide, places(3))
  text = text_of(bytes)
  call connect(text)
  read (unit, config, iostat=status)
  read (text, config, iostat=status)
  fuzz_namelist = 0
end function fuzz_namelist
