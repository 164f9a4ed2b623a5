! The modules of MPI, on the mpif.h and the FORTRAN 77 procedures of the library at hand.
#define JOIN(left, right) left##right
#define NAME(left, right) JOIN(left, right)

module mpi
  implicit none
  include 'mpif.h'
end module

module mpi_f08_types
#define HANDLE(kind, name) use mpi, JOIN(integer_, name) => JOIN(mpi_, name)
#include "constants.inc"
#undef HANDLE
  implicit none

#define T comm
#include "handle.inc"
#define T datatype
#include "handle.inc"
#define T errhandler
#include "handle.inc"
#define T file
#include "handle.inc"
#define T group
#include "handle.inc"
#define T info
#include "handle.inc"
#define T message
#include "handle.inc"
#define T op
#include "handle.inc"
#define T request
#include "handle.inc"
#define T win
#include "handle.inc"

#define HANDLE(kind, name) private :: JOIN(integer_, name)
#include "constants.inc"
#undef HANDLE
#define HANDLE(kind, name) \
  type(JOIN(mpi_, kind)), parameter :: JOIN(mpi_, name) = JOIN(mpi_, kind)(JOIN(integer_, name))
#include "constants.inc"
#undef HANDLE

  ! The same storage as an array of integers has in FORTRAN 77.
  integer, parameter, private :: leading = mpi_source - 1, trailing = mpi_status_size - mpi_error
  type :: mpi_status
    integer, private :: before(leading)
    integer :: mpi_source, mpi_tag, mpi_error
    integer, private :: after(trailing)
  end type
end module

module mpi_f08
  use, intrinsic :: iso_c_binding, only: abies_c_ptr => c_ptr
  use mpi_f08_types
  implicit none
  private :: abies_c_ptr
! The driver writes this from procedures.txt.
#include "interfaces.inc"
end module
