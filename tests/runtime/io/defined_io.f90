! Defined I/O: type-bound and not, overridden, nested in components, and failing.
module shapes
  implicit none
  type circle
    integer :: radius = 0
  contains
    procedure :: show, take, pack, unpack
    generic :: write(formatted) => show
    generic :: read(formatted) => take
    generic :: write(unformatted) => pack
    generic :: read(unformatted) => unpack
  end type circle
  type, extends(circle) :: ring
  contains
    procedure :: show => show_ring
  end type ring
  type drawing
    integer :: id
    type(circle) :: parts(2)
  end type drawing
  type label
    sequence
    character(3) :: text
  end type label
contains
  subroutine show(self, unit, iotype, v_list, iostat, iomsg)
    class(circle), intent(in) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '(t1,"<",a,*(:,1x,i0))', iostat=iostat, iomsg=iomsg) iotype, v_list, self%radius
    write (unit, '(">")')
    if (self%radius < 0) iostat = 42
    if (self%radius < 0) iomsg = 'negative radius'
  end subroutine show

  subroutine show_ring(self, unit, iotype, v_list, iostat, iomsg)
    class(ring), intent(in) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '("ring",dt)', iostat=iostat, iomsg=iomsg) self%circle
  end subroutine show_ring

  subroutine take(self, unit, iotype, v_list, iostat, iomsg)
    class(circle), intent(inout) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    read (unit, '(1x,i2)', iostat=iostat, iomsg=iomsg) self%radius
  end subroutine take

  subroutine pack(self, unit, iostat, iomsg)
    class(circle), intent(in) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, iostat=iostat, iomsg=iomsg) int(self%radius, 1)
  end subroutine pack

  subroutine unpack(self, unit, iostat, iomsg)
    class(circle), intent(inout) :: self
    integer, intent(in) :: unit
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    integer(1) :: byte
    read (unit, iostat=iostat, iomsg=iomsg) byte
    self%radius = byte
  end subroutine unpack

  subroutine show_label(self, unit, iotype, v_list, iostat, iomsg)
    type(label), intent(in) :: self
    integer, intent(in) :: unit, v_list(:)
    character(*), intent(in) :: iotype
    integer, intent(out) :: iostat
    character(*), intent(inout) :: iomsg
    write (unit, '("[",a,"]")', iostat=iostat, iomsg=iomsg) self%text
  end subroutine show_label
end module shapes

program defined_io
  use shapes
  implicit none
  interface write(formatted)
    procedure show_label
  end interface
  character(80) :: s, message
  class(circle), allocatable :: shape
  type(circle) :: c
  type(drawing) :: d
  integer :: status, size
  namelist /group/ c, size

  write (s, '("a",dt"x"(1,-2),i2)') circle(3), 4
  call same(s, 'a<DTx 1 -2 3> 4')
  shape = ring(5)
  write (s, '(dt,dt)') shape, label('abc')
  call same(s, 'ring<DT 5>[abc]')
  d = drawing(1, [circle(2), circle(3)])
  write (s, *) d
  call same(s, ' 1<LISTDIRECTED 2><LISTDIRECTED 3>')
  write (s, '(i2)') c
  call same(s, ' 0')
  write (s, '(dt)', iostat=status, iomsg=message) circle(-1)
  call check(status == 42 .and. message == 'negative radius', 'an error in a child')

  s = '7, r11, r12 8'
  read (s, *) d, size
  call check(d%id == 7 .and. all(d%parts%radius == [11, 12]) .and. size == 8, 'list-directed')
  s = '&group c = r13, size = 9 /'
  read (s, group)
  write (s, group)
  call same(s, ' &GROUP C=<NAMELIST 13>,SIZE= 9/')

  open (10, form='unformatted', status='scratch')
  write (10) d
  inquire (10, size=size)
  d = drawing(0, circle(0))
  rewind (10)
  read (10) d
  call check(size == 14 .and. d%id == 7 .and. d%parts(2)%radius == 12, 'unformatted')
  deallocate (shape)

contains
  include 'Inputs/checks.inc'
end program defined_io
