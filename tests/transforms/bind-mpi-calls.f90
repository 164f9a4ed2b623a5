! RUN: abies --emit=hlfir %s -o - | abies-opt --bind-mpi-calls | FileCheck %s

! CHECK-LABEL: @_QPcaller(
! CHECK-NOT: fir.absent
! CHECK: call @_QPmpi_finalize(
! CHECK: call @_QPother_finalize(
subroutine caller
  interface
    subroutine abies_mpi_finalize(ierror)
      integer, optional :: ierror
    end
  end interface
  call abies_mpi_finalize(ierror)
  call other_finalize(ierror)
end
