! The intrinsic modules, for the target whose facts the macros give. flang knows their procedures by
! name and has code of its own for each, so interfaces are enough. It drops a suffix like `_k4`.
!
! flang reads no module from a file while it compiles this first one, so the order matters.
#include "builtins.inc"
#include "type_info.inc"
#include "iso_c_binding.inc"
#include "iso_fortran_env.inc"
#include "ieee_exceptions.inc"
#include "ieee_arithmetic.inc"
#include "ieee_features.inc"
#include "omp_lib.inc"
