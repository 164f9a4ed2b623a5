contains
  integer function folded(a)
    integer, intent(in) :: a(:)
    folded = size(a) + sum(a * a) + ordered(a(2:)) + stepped(a(::2))
  end function

  integer function ordered(a)
    integer, intent(in) :: a(:)
    integer :: i
    ordered = sum([(i * a(i), i=1, size(a))])
  end function

  integer function stepped(a)
    integer, intent(in) :: a(0:)
    stepped = 5 * sum(a) + ubound(a, 1)
  end function
