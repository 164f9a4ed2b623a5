/* COTAND: the cotangent of an angle in degrees. */
#include "legacy/gnu_math.h"

float cotand_(const float *x) {
  return (float)(abies_cosine_of_degrees(*x) / abies_sine_of_degrees(*x));
}
