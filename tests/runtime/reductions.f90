! Reductions along every dimension of a strided section, against loops. DIM is a variable, which
! keeps the compiler from expanding them itself.
program reductions
  use ieee_arithmetic
  implicit none
  integer :: whole(6, 4, 5), i, dim
  whole = reshape([(mod(i * 37, 11) - 4, i=1, size(whole))], shape(whole))
  do dim = 1, 3
    call along(whole(6:1:-2, :, 2:5), dim)
  end do
  call edges(1)
contains
  subroutine along(a, dim)
    integer, intent(in) :: a(:, :, :), dim
    logical(1) :: mask(size(a, 1), size(a, 2), size(a, 3))
    integer, dimension(:, :), allocatable :: total, most, first, last, found, trues, bits
    integer :: i, j, k, at(3), place(2)
    mask = a /= 2
    total = sum(a, dim) * 0
    first = total
    last = total
    found = total
    trues = total
    bits = total
    most = total - huge(0)
    do k = 1, size(a, 3)
      do j = 1, size(a, 2)
        do i = 1, size(a, 1)
          if (.not. mask(i, j, k)) cycle
          at = [i, j, k]
          place = pack(at, [1, 2, 3] /= dim)
          associate (x => a(i, j, k), p => place(1), q => place(2))
            total(p, q) = total(p, q) + x
            trues(p, q) = trues(p, q) + 1
            bits(p, q) = ieor(bits(p, q), x)
            if (x > most(p, q)) first(p, q) = at(dim)
            if (x >= most(p, q)) last(p, q) = at(dim)
            if (x == 3) found(p, q) = at(dim)
            most(p, q) = max(most(p, q), x)
          end associate
        end do
      end do
    end do
    if (any(sum(a, dim, mask) /= total) .or. any(sum(int(a, 1), dim, mask) /= total)) error stop 1
    if (any(sum(real(a, 8), dim, mask) /= total)) error stop 2
    if (any(sum(cmplx(a, -a), dim, mask) /= cmplx(total, -total))) error stop 3
    if (any(maxval(a, dim, mask) /= most) .or. any(minval(-real(a), dim, mask) /= -most)) &
      error stop 4
    if (any(maxloc(a, dim, mask) /= first)) error stop 5
    if (any(minloc(-int(a, 8), dim, mask, kind=2, back=.true.) /= last)) error stop 6
    if (any(maxloc(achar(a + 70), dim, mask) /= first)) error stop 7
    if (any(findloc(a, 3, dim, back=.true.) /= found)) error stop 8
    if (any(findloc(int(a, 2), (3d0, 0d0), dim, back=.true.) /= found)) error stop 9
    if (any(count(mask, dim, 8) /= trues) .or. any(iparity(a, dim, mask) /= bits)) error stop 10
    if (any(all(mask, dim) .neqv. trues == size(a, dim))) error stop 11
    if (any(parity(mask, dim) .neqv. btest(trues, 0))) error stop 12
    if (any(reduce(a, add, dim, mask, 0) /= total)) error stop 13
    if (any(product(a, dim) /= nint(product(real(a, 8), dim)))) error stop 14
    if (any(abs(norm2(real(a), dim)**2 - sum(a**2, dim)) > 1e-4)) error stop 15
    at = findloc(a, 3, mask=mask)
    if (a(at(1), at(2), at(3)) /= 3 .or. any(a(:, :, :at(3) - 1) == 3)) error stop 16
  end subroutine

  subroutine edges(one)
    integer, intent(in) :: one
    real :: x(3, 1), none(0, 1)
    character(2) :: words(3)
    x = ieee_value(0., ieee_quiet_nan)
    if (.not. all(ieee_is_nan(maxval(x, one))) .or. any(maxloc(x, one) /= 1)) error stop 20
    x(2, 1) = -1
    if (any(maxval(x, one) /= -1) .or. any(minloc(x, one, back=.true.) /= 2)) error stop 21
    if (any(maxval(none, one) /= -huge(0.)) .or. any(maxloc(none, one) /= 0)) error stop 22
    if (any(product(x, one, one == 0) /= 1)) error stop 23
    if (abs(norm2([3d200, 4d200] * one) / 5d200 - 1) > 1d-15) error stop 24
    if (abs(norm2([3e-30, 4e-30] * one) / 5e-30 - 1) > 1e-6) error stop 25
    words = ['b ', 'ab', 'ba']
    if (maxval(words) /= 'ba' .or. minval(words) /= 'ab') error stop 26
    if (any(findloc(words, 'b') /= 1) .or. maxval(words(:one - 1)) /= repeat(achar(0), 2)) &
      error stop 27
    if (reduce(words, later) /= 'ba' .or. reduce([(1., 2.), (3., 4.)], times) /= (-5., 10.)) &
      error stop 28
    if (iall([7, 14] * one) /= 6 .or. iany([1_8, 8_8] * one) /= 9) error stop 29
  end subroutine

  pure integer function add(a, b)
    integer, intent(in) :: a, b
    add = a + b
  end function
  pure complex function times(a, b)
    complex, value :: a, b
    times = a * b
  end function
  pure character(2) function later(a, b)
    character(2), intent(in) :: a, b
    later = max(a, b)
  end function
end program
