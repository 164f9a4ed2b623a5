module exchange
  use mpi_f08
  implicit none
contains
  subroutine synchronize(comm, ierror)
    type(MPI_Comm), intent(in) :: comm
    integer, optional, intent(out) :: ierror
    call MPI_Barrier(comm, ierror)
  end subroutine
end module

program modern
  use exchange
  implicit none
  type(MPI_Comm) :: copy
  type(MPI_Request) :: requests(2)
  type(MPI_Status) :: status, statuses(2)
  integer :: rank, ranks, count, length, code, grid(2, 3)
  integer, asynchronous :: got(3), sent(3)
  character(MPI_MAX_OBJECT_NAME) :: name

  call MPI_Init()
  call MPI_Comm_dup(MPI_COMM_WORLD, copy)
  if (copy == MPI_COMM_WORLD .or. .not. copy /= MPI_COMM_NULL) error stop 1
  call MPI_Comm_rank(copy, rank)
  call MPI_Comm_size(size=ranks, comm=copy, ierror=code)
  call MPI_Comm_set_name(copy, 'ring')
  call MPI_Comm_get_name(copy, name, length)

  sent = rank + [1, 2, 3]
  call MPI_Irecv(got, 3, MPI_INTEGER, MPI_ANY_SOURCE, 5, copy, requests(1))
  call MPI_Isend(sent, 3, MPI_INTEGER, mod(rank + 1, ranks), 5, copy, requests(2))
  call MPI_Waitall(2, requests, statuses)
  call MPI_Get_count(statuses(1), MPI_INTEGER, count)
  if (statuses(1)%MPI_SOURCE /= got(1) - 1 .or. statuses(1)%MPI_TAG /= 5) error stop 2
  if (count /= 3 .or. any(requests /= MPI_REQUEST_NULL)) error stop 3
  call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE)

  grid = 0
  if (rank == 1) call MPI_Send(sent, 3, MPI_INTEGER, 0, 6, copy)
  if (rank == 1) call MPI_Send(sent, 3, MPI_INTEGER, 0, 7, copy)
  if (rank == 0) call MPI_Recv(grid(1, :), 3, MPI_INTEGER, 1, 6, copy, MPI_STATUS_IGNORE)
  if (rank == 0) call MPI_Recv(grid(2, :), 3, MPI_INTEGER, 1, MPI_ANY_TAG, copy, status)
  call synchronize(copy)
  call synchronize(copy, code)
  if (rank == 0) print '(2a, *(1x, i0))', 'modern ', name(:length), grid, status%MPI_TAG, code
  call MPI_Finalize()
end program
