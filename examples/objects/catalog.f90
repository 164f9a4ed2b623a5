!> An object-oriented module, to call from C. Nothing in it is written for that.
module catalog
  implicit none
  private

  !> The most series that a table takes.
  integer, parameter, public :: most_series = 16

  type :: series
    character(:), allocatable :: name
    real(8), allocatable :: values(:)
  end type

  !> Named series of numbers.
  type, public :: table
    private
    type(series), allocatable :: rows(:)
  contains
    procedure :: add
    procedure :: longest
  end type

contains

  !> Adds a series from a line such as "primes: 2, 3, 5".
  subroutine add(self, line)
    class(table), intent(inout) :: self
    character(*), intent(in) :: line
    type(series) :: row
    integer :: colon, i

    if (.not. allocated(self%rows)) allocate (self%rows(0))
    if (size(self%rows) == most_series) error stop 'the table is full'
    colon = index(line, ':')
    row%name = line(:colon - 1)
    allocate (row%values(1 + count([(line(i:i) == ',', i=colon, len(line))])))
    read (line(colon + 1:), *) row%values
    self%rows = [self%rows, row]
  end subroutine

  !> The series with the most values.
  subroutine longest(self, name, values)
    class(table), intent(in) :: self
    character(:), allocatable, intent(out) :: name
    real(8), allocatable, intent(out) :: values(:)
    integer :: best, i

    best = maxloc([(size(self%rows(i)%values), i=1, size(self%rows))], dim=1)
    name = self%rows(best)%name
    values = self%rows(best)%values
  end subroutine
end module
