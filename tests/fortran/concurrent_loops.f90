! DO CONCURRENT with each kind of locality, FORALL and WHERE.
program concurrent_loops
  implicit none
  call locality(4)
  call reductions(5)
  call with_branches(6)
  call masks()
contains
  subroutine locality(n)
    integer, intent(in) :: n
    type pair
      integer :: a = 1, b = 2
    end type
    integer :: i, j, t, start, grid(n, 3), work(3), sized(n)
    integer, target :: values(n)
    integer, pointer :: p
    character(4) :: text
    type(pair) :: record
    i = -1
    t = -2
    start = 10
    work = 7
    sized = 8
    grid = 0
    text = 'keep'
    do concurrent(i=n:1:-1, j=1:3:2, i /= j) local(t) local_init(start) shared(grid)
      t = i * j
      start = start + t
      grid(i, j) = start
    end do
    if (i /= -1 .or. t /= -2 .or. start /= 10 .or. sum(grid) /= 90) error stop 1
    do concurrent(i=1:n) local(p, record, sized) local_init(work, text)
      p => values(i)
      work(2) = i
      sized = i
      text(i:i) = ' '
      record%a = i
      p = sum(work) + sum(sized) + len_trim(text) + record%a
    end do
    if (any(values /= [24, 30, 36, 41]) .or. any(work /= 7) .or. any(sized /= 8)) error stop 2
    if (text /= 'keep' .or. record%a /= 1) error stop 3
    do concurrent(integer(1) :: k=125:127)
      values(k - 124) = k
    end do
    if (values(3) /= 127) error stop 4
  end subroutine

  subroutine reductions(n)
    integer, intent(in) :: n
    integer :: i, total, bits
    real(8) :: largest
    logical :: found
    total = 100
    bits = 0
    largest = -1
    found = .false.
    do concurrent(i=1:n) reduce(+:total) reduce(max:largest) reduce(.or.:found) reduce(ior:bits)
      total = total + i
      largest = max(largest, 0.5d0 * i)
      found = found .or. i == 3
      bits = ior(bits, 2**i)
    end do
    if (total /= 115 .or. largest /= 2.5 .or. .not. found .or. bits /= 62) error stop 5
  end subroutine

  subroutine with_branches(n)
    integer, intent(in) :: n
    integer :: i, j, a(n)
    a = 0
    do concurrent(i=1:n) local(j)
      if (i == 2) cycle
      do j = 1, n
        if (j * j > i) exit
      end do
      block
        integer :: scratch(i)
        scratch = j
        a(i) = sum(scratch)
      end block
    end do
    if (any(a /= [2, 0, 6, 12, 15, 18])) error stop 6
  end subroutine

  subroutine masks()
    type reference
      integer, pointer :: p
    end type
    type(reference) :: references(3)
    integer, target :: a(6)
    integer :: m(3, 3), i, j
    a = [1, 2, 3, 4, 5, 6]
    forall (i=2:6) a(i) = a(i - 1) + a(i)
    if (any(a /= [1, 3, 5, 7, 9, 11])) error stop 7
    m = reshape([(i, i=1, 9)], [3, 3])
    forall (i=1:3)
      forall (j=1:i, i /= j) m(i, j) = m(j, i)
      where (m(i, :) > 7) m(i, :) = -i
      references(i)%p => a(2 * i)
    end forall
    if (any([m] /= [1, 4, 7, 4, 5, -3, 7, -2, -3]) .or. references(3)%p /= 11) error stop 8
    where (a > 4)
      a = a(6:1:-1)
      where (a > 4) a = 0
    elsewhere(a > 1)
      a = 12 / (a - 1)
    end where
    if (any(a /= [1, 6, 0, 0, 3, 1])) error stop 9
  end subroutine
end program
