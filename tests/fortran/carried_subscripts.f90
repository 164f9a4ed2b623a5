! A subscript that one iteration leaves for the next is not the same in all of them.
! RUN: abies -O3 %s -o program && ./program
module chains
contains
  subroutine follow(links, counts, n)
    integer :: links(:), counts(:)
    do i = 2, n
      links(i) = links(i - 1) + 1
      counts(links(i - 1)) = counts(links(i - 1)) + i
    end do
  end subroutine
end module

use chains
integer :: links(5) = 1, counts(5) = 0
call follow(links, counts, 5 + command_argument_count())
if (any(counts /= [2, 3, 4, 5, 0])) error stop
end
