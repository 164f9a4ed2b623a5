program with_module
  use mpi
  implicit none
  integer :: rank, ierror
  real(8) :: values(2)
  character(5) :: word
  call MPI_Init(ierror)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
  values = [1, rank]
  call MPI_Allreduce(MPI_IN_PLACE, values, 2, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD, ierror)
  word = merge('hello', 'wrong', rank == 1)
  call MPI_Bcast(word, 5, MPI_CHARACTER, 1, MPI_COMM_WORLD, ierror)
  if (MPI_Wtick() <= 0) error stop 1
  if (rank == 0) print '(2a, 2f4.1)', 'module ', word, values
  call MPI_Finalize(ierror)
end program
