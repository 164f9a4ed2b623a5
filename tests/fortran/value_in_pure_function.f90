! A pure function changes its own copy of a VALUE argument, never the caller's variable.
module changers
  type :: pair
    integer :: first, second
  end type
contains
  pure integer function of_text(text)
    character(3), value :: text
    text(1:1) = 'v'
    of_text = index(text, 'v')
  end function
  pure integer function of_array(numbers)
    integer, value :: numbers(3)
    numbers(1) = 0
    of_array = sum(numbers)
  end function
  elemental integer function of_pair(both)
    type(pair), value :: both
    both%first = 0
    of_pair = both%first + both%second
  end function
end module

use changers
character(5) :: text = 'abc'
integer :: numbers(3) = [1, 2, 3]
type(pair) :: pairs(2) = pair(1, 2)
if (of_text(text(:3)) + of_text(trim(text)) + of_text('abc') /= 3) error stop 1
if (text /= 'abc') error stop 2
if (of_array(numbers) /= 5) error stop 3
if (numbers(1) /= 1) error stop 4
if (of_pair(pairs(1)) + sum(of_pair(pairs)) /= 6) error stop 5
if (any(pairs%first /= 1)) error stop 6
end
