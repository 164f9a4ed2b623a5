! The data-sharing clauses, on each kind of variable.
! RUN: %{on-threads}
module state
  implicit none
  type :: bag
    integer :: count = 7
    real, allocatable :: items(:)
  end type
  integer :: seed = 5
  real, allocatable :: work(:)
  !$omp threadprivate(seed, work)
contains
  subroutine bump
    integer :: calls
    common /counted/ calls
    !$omp threadprivate(/counted/)
    calls = calls + 1
    seed = seed + 1
  end
end

program sharing
  use omp_lib
  use state
  implicit none
  integer :: i, j, last, calls, threads, step, seen(0:63)
  common /counted/ calls
  !$omp threadprivate(/counted/)
  integer, allocatable :: list(:)
  real :: fixed(-1:2), out(20)
  character(5) :: word
  type(bag) :: sack

  seen = 0
  seed = 100
  !$omp parallel
  seen(omp_get_thread_num()) = seed
  !$omp master
  threads = omp_get_num_threads()
  !$omp end master
  !$omp end parallel
  if (seen(0) /= 100 .or. any(seen(1:threads - 1) /= 5)) error stop 1

  calls = 10
  work = [1., 2., 3.]
  !$omp parallel copyin(seed, work, /counted/) private(i)
  do i = 0, omp_get_thread_num()
    call bump
  end do
  work = work + omp_get_thread_num()
  !$omp barrier
  if (calls /= 11 + omp_get_thread_num() .or. seed /= 101 + omp_get_thread_num()) error stop 2
  if (sum(work) /= 6 + 3 * omp_get_thread_num()) error stop 3
  !$omp end parallel

  list = [1, 2, 3]
  fixed = 2
  word = 'first'
  sack%items = [4., 5.]
  !$omp parallel firstprivate(list, fixed, word, sack) private(j)
  j = omp_get_thread_num()
  list = [list, j]
  fixed(-1) = j
  word(1:1) = achar(iachar('a') + j)
  sack%items = sack%items + j
  !$omp barrier
  if (sum(list) /= 6 + j .or. sum(fixed) /= 6 + j .or. lbound(fixed, 1) /= -1) error stop 4
  if (word /= achar(iachar('a') + j) // 'irst' .or. sum(sack%items) /= 9 + 2 * j) error stop 5
  !$omp single
  j = 42
  list = [9, 9, 9, 9]
  !$omp end single copyprivate(j, list)
  if (j /= 42 .or. sum(list) /= 36) error stop 6
  !$omp end parallel
  if (size(list) /= 3 .or. word /= 'first' .or. sum(sack%items) /= 9) error stop 7

  last = 3
  !$omp parallel do firstprivate(last) lastprivate(last, i, list)
  do i = 20, 1, -3
    last = i * 2
    list = i
  end do
  if (last /= 4 .or. i /= -1 .or. any(list /= 2)) error stop 8

  j = 1
  step = 2
  out = 0
  !$omp parallel do linear(j:2)
  do i = 1, 20, step
    out(j) = i
    j = j + 2
  end do
  if (j /= 21 .or. any(out(1::2) /= [(i, i = 1, 20, 2)])) error stop 9

  call temporaries(6, 'abc')
contains
  ! Automatic arrays, temporaries and internal procedures belong to the thread that makes them.
  subroutine temporaries(n, text)
    integer :: n, i
    character(*) :: text
    real :: row(n), total(200)
    character(len(text)) :: copy
    !$omp parallel do private(row, copy) schedule(dynamic)
    do i = 1, 200
      row = [(real(i + j), j = 1, n)]
      row = row(n:1:-1)
      write (copy, '(i3)') i
      block
        integer :: back, twice(i)
        read (copy, *) back
        twice = 2
        total(i) = row(1) - back + sum(twice) + len(trim(adjustl(copy)) // text)
      end block
    end do
    if (any(total /= [(n + 2 * i + 4 + count(i >= [10, 100]), i = 1, 200)])) error stop 10
  end
end
