module doubling
contains
  integer function twice(n)
    integer, intent(in) :: n
    twice = 2 * n
  end function
end module
