/* The floating-point exceptions, as the module IEEE_EXCEPTIONS numbers them. */
#ifndef ABIES_SYSTEM_FLOATING_POINT_H
#define ABIES_SYSTEM_FLOATING_POINT_H

#include "include/abies_platform.h"

enum {
  ABIES_INVALID = 1,
  ABIES_DENORMAL = 2,
  ABIES_DIVIDE_BY_ZERO = 4,
  ABIES_OVERFLOW = 8,
  ABIES_UNDERFLOW = 16,
  ABIES_INEXACT = 32
};

int32_t abies_raised_exceptions(void);
bool _FortranASupportHalting(int32_t fortran_flags);
/* The same exceptions, as this target's <fenv.h> numbers them. */
int32_t _FortranAMapException(int32_t fortran_flags);

#endif
