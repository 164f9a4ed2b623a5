c     Each rank passes a number on around a ring.
      program header
      include 'mpif.h'
      integer rank, ranks, got, total, status(MPI_STATUS_SIZE), ierror
      call MPI_Init(ierror)
      call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierror)
      call MPI_Comm_size(MPI_COMM_WORLD, ranks, ierror)
      call MPI_Sendrecv(rank, 1, MPI_INTEGER, mod(rank + 1, ranks), 7,
     &  got, 1, MPI_INTEGER, MPI_ANY_SOURCE, 7, MPI_COMM_WORLD, status,
     &  ierror)
      if (status(MPI_SOURCE) .ne. got) stop 1
      call MPI_Reduce(got, total, 1, MPI_INTEGER, MPI_SUM, 0,
     &  MPI_COMM_WORLD, ierror)
      if (rank .eq. 0) print '(a, i0)', 'header ', total
      call MPI_Finalize(ierror)
      end
