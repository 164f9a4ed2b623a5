! RESHAPE, SPREAD, CSHIFT, EOSHIFT, PACK, UNPACK and TRANSFER.
program rearranging
  implicit none
  type :: box
    integer, allocatable :: v(:)
  end type
  integer :: a(3, 4, 2), m(2, 3), i, dim, by
  a = reshape([(i, i=1, 24)], shape(a))
  m = reshape([1, 2, 3, 4, 5, 6], [2, 3])
  do dim = 1, 3
    do by = -5, 5
      call shifts(a, dim, by)
      call shifts(a(3:1:-1, ::2, :), dim, by)
    end do
  end do
  call others(m, 1)
  call packing
  call deep_copies
contains
  subroutine shifts(a, dim, by)
    integer, intent(in) :: a(:, :, :), dim, by
    integer, dimension(size(a, 1), size(a, 2), size(a, 3)) :: circular, cut
    integer :: i, j, k, at(3), moved
    do concurrent (i=1:size(a, 1), j=1:size(a, 2), k=1:size(a, 3))
      at = [i, j, k]
      moved = at(dim) + by
      at(dim) = modulo(moved - 1, size(a, dim)) + 1
      circular(i, j, k) = a(at(1), at(2), at(3))
      cut(i, j, k) = merge(circular(i, j, k), 0, moved == at(dim))
    end do
    if (any(cshift(a, by, dim) /= circular) .or. any(eoshift(a, by, dim=dim) /= cut)) error stop 1
    if (any(eoshift(a, by, -1, dim) /= merge(cut, -1, cut /= 0))) error stop 2
  end subroutine

  subroutine others(m, one)
    integer, intent(in) :: m(:, :), one
    if (any([cshift(m, [1, -1], one + 1)] /= [3, 6, 5, 2, 1, 4])) error stop 10
    if (any([eoshift(m, [1, 0, -9], [7, 8, 9], one)] /= [2, 7, 3, 4, 9, 9])) error stop 11
    if (any(eoshift(['ab', 'cd'], one) /= ['cd', '  '])) error stop 12
    if (any([reshape(m, [3, 3], [0, -1], [2, one])] /= [1, 4, 0, 2, 5, -1, 3, 6, 0])) error stop 13
    if (any([spread(m(2, :), one, 2)] /= [2, 2, 4, 4, 6, 6])) error stop 14
    if (any([spread(m(2, :), one + 1, 2)] /= [2, 4, 6, 2, 4, 6])) error stop 15
    if (size(spread(m, one, -3)) /= 0 .or. sum(spread(one, one, 1000)) /= 1000) error stop 16
    if (any(transfer(m(1, :), [0_2]) /= [1, 0, 3, 0, 5, 0])) error stop 17
    if (size(transfer(m(1, :), [0_8])) /= 2 .or. transfer(m(2, :), 0_8) /= 2 + 4 * 2_8**32) &
      error stop 18
  end subroutine

  subroutine packing
    real(8) :: x(1000)
    logical :: mask(1000)
    integer :: i
    x = [(i, i=1, 1000)]
    mask = mod(nint(x), 3) == 0
    if (any(pack(x, mask) /= x(3::3)) .or. any(pack(nint(x), mask) /= x(3::3))) error stop 20
    if (any(pack(x(:2), .true., x(11:14)) /= [1, 2, 13, 14])) error stop 21
    if (size(pack(x, x < 0)) /= 0 .or. any(pack(m, m /= 3) /= [1, 2, 4, 5, 6])) error stop 22
    if (any(unpack(x(3::3), mask, 0d0) /= merge(x, 0d0, mask))) error stop 23
    if (any([unpack([8, 9], m == 2 .or. m == 5, -m)] /= [-1, 8, -3, -4, 9, -6])) error stop 24
  end subroutine

  subroutine deep_copies
    class(box), allocatable :: pair(:), grid(:, :)
    allocate(pair(2))
    pair(1)%v = [1]
    pair(2)%v = [2, 2]
    grid = transpose(spread(cshift(pair, 1), 2, 3))
    deallocate(pair)
    grid(1, 1)%v = 0
    if (any(shape(grid) /= [3, 2]) .or. any(grid(3, 1)%v /= 2) .or. any(grid(2, 2)%v /= 1)) &
      error stop 30
  end subroutine
end program
