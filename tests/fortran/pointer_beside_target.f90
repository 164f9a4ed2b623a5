! A loop that reaches one array by its name and by a pointer, which GCC 12 would vectorize wrongly.
! RUN: abies -O0 %s -o plain && ./plain > expected
! RUN: abies -O3 %s -o fast && ./fast | diff - expected
module grids
  implicit none
  integer, target :: field(-1:22, -1:22)
  integer, pointer :: lens(:, :)
contains
  subroutine sweep(one)
    integer :: one, down, across, layer
    lens => field
    do layer = one, 20 * one
      do across = one, 13
        do down = 1, 20 * one, 2
          field(down + 2, layer + 2) = iand(lens(down, 21 - across) - field(down, across + 1), 63)
        end do
      end do
    end do
  end subroutine
end module

use grids
field = reshape([(mod(i * i, 61), i=1, size(field))], shape(field))
call sweep(1 + command_argument_count())
print *, field
end
