! The errors that stop a program. Without optimization flang leaves these checks to the runtime.
! RUN: abies %{flags} -O0 -w %s -o fatal
! RUN: for case in $(seq 25); do not --crash ./fatal $case || exit 1; done 2> errors
! RUN: FileCheck %s < errors
program fatal
  implicit none
  integer :: which, i, two = 2
  integer(8) :: vast = 2_8**62
  real :: zero = 0, times(2)
  character(4) :: argument
  character(:), allocatable :: short(:), long(:)
  integer, allocatable :: list(:), grid(:, :), absent(:)

  short = ['a', 'b']
  long = ['abc', 'def']
  list = [1, 2, 3]
  allocate (grid(2, 3), source=1)
  call get_command_argument(1, argument)
  read (argument, *) which
  select case (which)
  case (1) ! CHECK: REPEAT: NCOPIES=-2 is negative
    print *, repeat('ab', -two)
  case (2) ! CHECK: REPEAT: the result is too long
    print *, repeat('abcd', vast)
  case (3) ! CHECK: out of memory: could not allocate {{[0-9]+}} bytes
    call automatic(vast)
  case (4) ! CHECK: MATMUL: the inner extents, 3 and 2, differ
    print *, matmul(grid, grid)
  case (5) ! CHECK: MOD with P==0
    print *, mod(1.0, zero)
  case (6) ! CHECK: MODULO with P==0
    print *, modulo(1.0, zero)
  case (7) ! CHECK: PACK: VECTOR= and ARRAY= differ in type or length
    print *, pack(short, [.true., .false.], long)
  case (8) ! CHECK: UNPACK: VECTOR= and FIELD= differ in type or length
    print *, unpack(short, [.true., .false.], long)
  case (9) ! CHECK: RANDOM_SEED: the array for the seed is empty
    call random_seed(put=list(:two - 2))
  case (10) ! CHECK: RANDOM_SEED takes at most one argument
    call seed_with(list, list)
  case (11) ! CHECK: REDUCE: there are no elements and no IDENTITY=
    print *, reduce(list(:two - 2), add)
  case (12) ! CHECK: RESHAPE: ORDER= and SHAPE= have different sizes
    print *, reshape(grid, [2, 3], order=list(:two + 1))
  case (13) ! CHECK: RESHAPE: ORDER= is not a permutation of 1 to 2
    print *, reshape(grid, [2, 3], order=[two, two])
  case (14) ! CHECK: RESHAPE: element 2 of SHAPE= is negative
    print *, reshape(grid, [2, -two], order=[two, 1])
  case (15) ! CHECK: RESHAPE: PAD= and SOURCE= differ in type or length
    print *, reshape(short, [3], long, [two - 1])
  case (16) ! CHECK: TRANSFER: the elements of MOLD= are empty, but SOURCE= is not
    print *, transfer(list, short(:)(:two - 2))
  case (17) ! CHECK: CSHIFT: SHIFT= does not have the shape of ARRAY= without DIM=
    print *, cshift(grid, list(:two))
  case (18) ! CHECK: EOSHIFT: BOUNDARY= and ARRAY= differ in type or length
    print *, eoshift(short, 1, long(1))
  case (19) ! CHECK: ALLOCATE: the object and SOURCE= have different shapes
    allocate (absent(two), source=list)
  case (20) ! CHECK: an array constructor without a type-spec has values of lengths 1 and 2
    print *, [(long(i)(:i), i=1, two)]
  case (21) ! CHECK: assignment of rank 0 to an unallocated variable of rank 1
    absent = two
  case (22) ! CHECK: assignment of 3 elements to an array of 2
    call copy(list(:two), list)
  case (23) ! CHECK: DATE_AND_TIME: VALUES= needs 8 elements
    call date_and_time(values=list)
  case (24) ! CHECK: ETIME: VALUES= needs 2 elements
    call etime(times(:two - 1), zero)
  case (25) ! CHECK: UNPACK: MASK= selects more than the 1 elements of VECTOR=
    print *, unpack(list(:two - 1), list > 0, 0)
  end select
contains
  pure integer function add(a, b)
    integer, intent(in) :: a, b
    add = a + b
  end function

  subroutine automatic(size)
    integer(8), intent(in) :: size
    character :: bytes(size)
    read (*, *) bytes
  end subroutine

  subroutine seed_with(put, get)
    integer, optional :: put(:), get(:)
    call random_seed(put=put, get=get)
  end subroutine

  subroutine copy(to, from)
    integer :: to(:), from(:)
    to = from
  end subroutine
end program
