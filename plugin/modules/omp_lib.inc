module omp_lib
  implicit none
#include "include/omp_lib.h"
end module

module omp_lib_kinds
  use omp_lib
end module
