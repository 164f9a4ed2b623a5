! Synchronization, tasks, devices, and regions with branches.
! RUN: %{on-threads}
program constructs
  use omp_lib
  implicit none
  integer(omp_lock_kind) :: lock
  integer(omp_nest_lock_kind) :: nest
  integer :: i, j, n, x, y, order(30), a(100), b(100), slots(0:63)
  integer, allocatable :: list(:)

  n = 0
  !$omp parallel do ordered schedule(dynamic, 2)
  do i = 1, 30
    !$omp ordered
    n = n + 1
    order(n) = i
    !$omp end ordered
  end do
  if (any(order /= [(i, i = 1, 30)])) error stop 1

  call omp_init_lock(lock)
  call omp_init_nest_lock(nest)
  n = 0
  x = 0
  y = 0
  !$omp parallel do private(j)
  do i = 1, 50
    do j = 1, 50
      if (j * j > i) exit
    end do
    if (j == 2) cycle
    call omp_set_lock(lock)
    n = n + j
    call omp_unset_lock(lock)
    call omp_set_nest_lock(nest)
    x = x + omp_test_nest_lock(nest)
    call omp_unset_nest_lock(nest)
    call omp_unset_nest_lock(nest)
    !$omp critical (int)
10  y = y + 1
    if (mod(y, 3) /= 0) goto 10
    !$omp end critical (int)
  end do
  call omp_destroy_lock(lock)
  call omp_destroy_nest_lock(nest)
  if (n /= 15 + 28 + 45 + 66 + 91 + 16 .or. x /= 94 .or. y /= 141) error stop 2

  !$omp parallel
  call exchange(slots)
  !$omp workshare
  a = 1
  b = a + 2
  where (b > 2) a = sum(b)
  !$omp end workshare
  !$omp masked filter(1000)
  error stop 3
  !$omp end masked
  !$omp end parallel
  if (any(a /= 300)) error stop 4

  !$omp parallel
  !$omp single
  n = fibonacci(12)
  !$omp task depend(out: x)
  x = 1
  !$omp end task
  !$omp task depend(in: x) depend(out: y)
  y = x + 1
  !$omp end task
  !$omp task depend(inout: x, y)
  x = x + y
  !$omp end task
  do i = 1, 100
    list = [(j, j = 1, i)]
    !$omp task firstprivate(i, list)
    a(i) = sum(list)
    !$omp end task
  end do
  !$omp taskloop grainsize(7)
  do i = 100, 1, -1
    b(i) = i * (i + 1) / 2
  end do
  !$omp end single
  !$omp end parallel
  if (n /= 144 .or. x /= 3 .or. any(a /= b)) error stop 5

  n = 0
  !$omp parallel
  !$omp single
  !$omp taskgroup task_reduction(+: n)
  do i = 1, 20
    !$omp task in_reduction(+: n) firstprivate(i)
    n = n + i
    !$omp end task
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  if (n /= 210) error stop 6

  x = 4
  !$omp target teams distribute parallel do map(from: a) thread_limit(2)
  do i = 1, 100
    a(i) = x * i + 1000 * (omp_get_num_threads() / 3)
  end do
  !$omp target
  x = 5
  !$omp end target
  if (sum(a) /= 20200 .or. x /= 4) error stop 7
contains
  ! A dummy argument changes behind the procedure's back.
  subroutine exchange(slots)
    integer :: slots(0:63), round
    do round = 1, 20
      slots(omp_get_thread_num()) = round
      !$omp barrier
      if (slots(0) /= round .or. slots(omp_get_num_threads() - 1) /= round) error stop 8
      !$omp barrier
    end do
  end

  recursive integer function fibonacci(n) result(number)
    integer, value :: n
    integer :: first, second
    number = n
    if (n < 2) return
    !$omp task shared(first)
    first = fibonacci(n - 1)
    !$omp end task
    !$omp task shared(second) final(n < 5)
    second = fibonacci(n - 2)
    !$omp end task
    !$omp taskwait
    number = first + second
  end
end
