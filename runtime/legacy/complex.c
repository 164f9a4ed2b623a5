/* COMPLEX, for each pair of INTEGER(4), REAL(4) and REAL(8). */
#include "legacy/gnu_math.h"

abies_complex4 abies_complex_ii_(const int32_t *x, const int32_t *y) {
  return (abies_complex4){(float)*x, (float)*y};
}

abies_complex4 abies_complex_if_(const int32_t *x, const float *y) {
  return (abies_complex4){(float)*x, *y};
}

abies_complex8 abies_complex_id_(const int32_t *x, const double *y) {
  return (abies_complex8){(double)*x, *y};
}

abies_complex4 abies_complex_fi_(const float *x, const int32_t *y) {
  return (abies_complex4){*x, (float)*y};
}

abies_complex4 abies_complex_ff_(const float *x, const float *y) {
  return (abies_complex4){*x, *y};
}

abies_complex8 abies_complex_fd_(const float *x, const double *y) {
  return (abies_complex8){(double)*x, *y};
}

abies_complex8 abies_complex_di_(const double *x, const int32_t *y) {
  return (abies_complex8){*x, (double)*y};
}

abies_complex8 abies_complex_df_(const double *x, const float *y) {
  return (abies_complex8){*x, (double)*y};
}

abies_complex8 abies_complex_dd_(const double *x, const double *y) {
  return (abies_complex8){*x, *y};
}
