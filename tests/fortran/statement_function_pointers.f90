! A statement function takes the value of a pointer or an allocatable.
program statement_function_pointers
  implicit none
  type pair
    integer :: first, second
  end type
  character(4), pointer :: pointed
  character(:), allocatable :: deferred
  type(pair), allocatable :: both
  character(4) :: text
  character(6) :: marked
  type(pair) :: p
  integer :: last
  marked(text) = text // '!?'
  last(p) = p%second

  allocate (pointed, source='abcd')
  deferred = 'efgh'
  both = pair(1, 2)
  if (marked(pointed) /= 'abcd!?' .or. marked(deferred) /= 'efgh!?') stop 1
  if (last(both) /= 2) stop 2
  deallocate (pointed)
end program
