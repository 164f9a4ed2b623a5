! What a defined input or output procedure may not do.
module children
  implicit none
  type child
    character(8) :: deed
  contains
    procedure :: write_text, read_text, write_binary
    generic :: write(formatted) => write_text
    generic :: read(formatted) => read_text
    generic :: write(unformatted) => write_binary
  end type
contains
  subroutine write_text(self, unit, style, values, status, message)
    class(child), intent(in) :: self
    integer, intent(in) :: unit, values(:)
    character(*), intent(in) :: style
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    integer :: n
    select case (self%deed)
    case ('fail')
      status = 77
    case ('rewind')
      rewind (unit, iostat=status, iomsg=message)
    case ('position')
      write (unit, *, pos=1, iostat=status, iomsg=message) 1
    case ('binary')
      write (unit, iostat=status, iomsg=message) 1
    case ('read')
      read (unit, *, iostat=status, iomsg=message) n
    case ('inquire')
      inquire (unit, recl=n, iostat=status, iomsg=message)
    end select
  end subroutine

  subroutine read_text(self, unit, style, values, status, message)
    class(child), intent(inout) :: self
    integer, intent(in) :: unit, values(:)
    character(*), intent(in) :: style
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, *, iostat=status, iomsg=message) 1
  end subroutine

  subroutine write_binary(self, unit, status, message)
    class(child), intent(in) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, *, iostat=status, iomsg=message) 1
  end subroutine
end module


program child_io
  use children
  implicit none
  character(300) :: message
  integer :: status, failures = 0
  character(20) :: line
  type(child) :: item

  open (10, status='scratch', access='stream', form='formatted')
  write (10, *, iostat=status, iomsg=message) child('fail')
  call expect('A defined I/O procedure returned IOSTAT=77')
  write (10, *, iostat=status, iomsg=message) child('rewind')
  call expect('Impermissible I/O statement on child I/O unit')
  write (10, *, iostat=status, iomsg=message) child('position')
  call expect('POS= specifier on child I/O')
  write (10, *, iostat=status, iomsg=message) child('binary')
  call expect('Unformatted child I/O on formatted parent unit')
  write (10, *, iostat=status, iomsg=message) child('read')
  call expect('Child input from output parent unit')
  write (line, *, iostat=status, iomsg=message) child('inquire')
  call expect('INQUIRE of unit created for defined derived type I/O of an internal unit')
  line = '1'
  read (line, *, iostat=status, iomsg=message) item
  call expect('Child output to input parent unit')
  open (11, status='scratch', form='unformatted')
  write (11, iostat=status, iomsg=message) child('')
  call expect('Formatted child I/O on unformatted parent unit')
  if (failures > 0) error stop
contains
  include 'Inputs/expect.inc'
end program
