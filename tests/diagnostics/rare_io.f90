! The errors of extensions, and of namelist groups with allocatable components.
! RUN: abies %{flags} -w -Xflang -funsigned %s -o program && ./program
module owners
  implicit none
  type owner
    integer, allocatable :: values(:)
  end type
  interface read(formatted)
    module procedure read_owner
  end interface
contains
  subroutine read_owner(self, unit, style, values, status, message)
    class(owner), intent(inout) :: self
    integer, intent(in) :: unit, values(:)
    character(*), intent(in) :: style
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    status = 0
  end subroutine
end module

program rare_io
  use owners
  implicit none
  character(300) :: message, line
  integer :: status, failures = 0
  unsigned :: natural
  type(owner) :: one, several(2)
  namelist /g/ one, several

  line = '-1'
  read (line, *, iostat=status, iomsg=message) natural
  call expect('Negative sign in UNSIGNED input field')
  line = '&g one%values=1 /'
  read (line, g, iostat=status, iomsg=message)
  call expect("Unallocated component in NAMELIST input group item 'one'")
  line = '&g several%values=1 /'
  read (line, g, iostat=status, iomsg=message)
  call expect("Bad component of an array in NAMELIST input group item 'several'")

  ! FSEEK has a status and no message.
  call fseek(10, 0, 0, status)
  if (status /= 1042) error stop 'FSEEK on unconnected unit'
  open (10, status='scratch', access='stream')
  call fseek(10, -1, 0, status)
  if (status /= 1038) error stop 'FSEEK to a position that cannot be reached'
  if (failures > 0) error stop
contains
  include 'Inputs/expect.inc'
end program
