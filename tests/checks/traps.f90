! The output so far is kept, and an exception that is not named does not trap.
! UNSUPPORTED: sanitizers
! RUN: abies %{flags} -ffpe-trap=overflow,zero %s -o trapping
! RUN: not --crash ./trapping > output 2> errors
! RUN: cat output errors | FileCheck %s
! CHECK:      NaN
! CHECK-NOT:  Inf
! CHECK:      an arithmetic exception was trapped
program traps
  real, volatile :: zero = 0
  print *, zero / zero
  print *, 1 / zero
end program
