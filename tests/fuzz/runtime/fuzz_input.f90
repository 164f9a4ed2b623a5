! What the fuzz targets share. Their variables are allocated, so that AddressSanitizer guards them.
module fuzz_input
  use, intrinsic :: iso_c_binding, only: c_char, c_int, c_size_t
  implicit none
  integer, parameter :: unit = 10
contains
  function text_of(bytes) result(text)
    character(kind=c_char), intent(in) :: bytes(:)
    character(:), allocatable :: text
    allocate (character(size(bytes)) :: text)
    text = transfer(bytes, text)
  end function text_of

  ! Makes the text the whole of a file on `unit`. Its length chooses the modes.
  subroutine connect(text)
    character(*), intent(in) :: text
    character(7), parameter :: encodings(0:1) = ['default', 'utf-8  '], marks(0:1) = ['comma', 'point']
    logical, save :: is_open = .false.
    if (.not. is_open) open (unit, status='scratch', access='stream', form='formatted')
    is_open = .true.
    open (unit, encoding='default')
    write (unit, '(a)', pos=1, advance='no') text
    rewind (unit)
    open (unit, encoding=encodings(mod(len(text), 2)), decimal=marks(min(mod(len(text), 5), 1)))
  end subroutine connect
end module fuzz_input
