/* Macros that define abies_NAME_f128 as the C library's function. They declare that themselves,
   since <math.h> hides it from some compilers. */
#ifndef ABIES_QUAD_LIBRARY_H
#define ABIES_QUAD_LIBRARY_H

#include "quad/quad.h"

#define UNARY(name)                                                                                \
  abies_real16 QUAD_LIBRARY(name)(abies_real16);                                                   \
  ABIES_MERGED abies_real16 abies_##name##_f128(abies_real16 x) { return QUAD_LIBRARY(name)(x); }

#define BINARY(name)                                                                               \
  abies_real16 QUAD_LIBRARY(name)(abies_real16, abies_real16);                                     \
  ABIES_MERGED abies_real16 abies_##name##_f128(abies_real16 x, abies_real16 y) {                  \
    return QUAD_LIBRARY(name)(x, y);                                                               \
  }

#endif
