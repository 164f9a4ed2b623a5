! Automatic objects, small and large, are distinct, aligned, and released on every way out.
program automatic_storage
  implicit none
  type counter
    integer :: n = 4
    integer, allocatable :: owned(:)
  end type
  integer :: n

  do n = -1, 300, 43
    call mixed(n)
  end do
  if (nested(40) /= 22140) error stop 1
  call blocks(100000)
  call large_local()
  call records(3)
contains
  subroutine mixed(n)
    integer, intent(in) :: n
    character(n) :: text, texts(3)
    real(8) :: doubles(n)
    integer(1) :: bytes(n + 1)
    complex(8) :: grid(n, -1:1)
    text = 'a'
    texts = repeat('b', 400)
    doubles = 1
    bytes = 2
    grid = (3, 4)
    if (len(text) /= max(n, 0) .or. len_trim(texts(3)) /= len(text)) error stop 2
    if (sum(doubles) + sum(grid%im) /= 13 * max(n, 0) .or. any(bytes /= 2)) error stop 3
  end subroutine

  recursive integer function nested(n) result(total)
    integer, intent(in) :: n
    integer :: mine(n * 10)
    total = 0
    if (n == 0) return
    mine = n
    total = nested(n - 1)
    total = total + sum(mine) / 10
  end function

  ! Each way out of a block releases its arrays, and no others.
  subroutine blocks(n)
    integer, intent(in) :: n
    integer :: i, total, kept(n / 10000)
    kept = 7
    total = 0
    do i = 1, n
      block
        integer :: work(merge(n, 3, mod(i, 50) == 0))
        work(size(work)) = 1
        total = total + work(size(work))
        if (mod(i, 3) == 0) cycle
        block
          real :: more(i / 1000 + 1)
          more(1) = 2
          if (mod(i, 3) == 1) goto 10
          total = total + int(more(1))
        end block
      end block
10    continue
    end do
    if (total /= 166666 .or. any(kept /= 7)) error stop 4
  end subroutine

  subroutine large_local()
    real(8) :: work(50000)
    work = 2
    work(2:) = work(:49999) + work(50000:2:-1)
    if (sum(work) /= 199998) error stop 5
  end subroutine

  subroutine records(n)
    integer, intent(in) :: n
    type(counter) :: counters(n)
    counters(n)%owned = [1, 2]
    if (any(counters%n /= 4) .or. allocated(counters(1)%owned)) error stop 6
  end subroutine
end program
