! C must not assume that two views of one descriptor, or of one array's components, are apart.
module sums
  implicit none
  real :: total = 0
contains
  recursive subroutine add_all(items)
    class(*), intent(in) :: items(:)
    if (size(items) == 0) return
    select type (items)
    type is (real)
      total = total + items(1)
      call add_all(items(2:))
    end select
  end subroutine
end module

program views_of_storage
  use sums
  implicit none
  type :: stamp
    character(4) :: text
  end type
  type(stamp) :: stamps(3)
  character(4), volatile :: wanted(3) = ['1001', '2002', '3003']

  call add_all([1.0, 2.0, 4.0, 8.0])
  call number(stamps)
  print '(f4.1, 2l2)', total, all(stamps%text == ['1001', '2002', '3003']), any(stamps%text /= wanted)
contains
  subroutine number(each)
    type(stamp), intent(out) :: each(3)
    write (each%text, '(i4)') 1001, 2002, 3003
  end subroutine
end program
