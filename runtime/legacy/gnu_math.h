/* GNU's names for mathematical functions, as plugin/modules/gnu.f90 declares them. Each has a file
   to itself, so that a program with its own procedure of the same name never links this one. */
#ifndef ABIES_LEGACY_GNU_MATH_H
#define ABIES_LEGACY_GNU_MATH_H

#include "include/abies_math.h"

float algama_(const float *x);
float besj0_(const float *x);
float besj1_(const float *x);
float besjn_(const int32_t *n, const float *x);
float besy0_(const float *x);
float besy1_(const float *x);
float besyn_(const int32_t *n, const float *x);
abies_complex4 ccotan_(const abies_complex4 *z);
float cotan_(const float *x);
float cotand_(const float *x);
double dacosd_(const double *x);
double dacosh_(const double *x);
double dasind_(const double *x);
double dasinh_(const double *x);
double datan2d_(const double *y, const double *x);
double datand_(const double *x);
double datanh_(const double *x);
double dbesj0_(const double *x);
double dbesj1_(const double *x);
double dbesjn_(const int32_t *n, const double *x);
double dbesy0_(const double *x);
double dbesy1_(const double *x);
double dbesyn_(const int32_t *n, const double *x);
double dcosd_(const double *x);
double dcotan_(const double *x);
double dcotand_(const double *x);
double dgamma_(const double *x);
double dlgama_(const double *x);
double dsind_(const double *x);
double dtand_(const double *x);
float ran_(const int32_t *request);
abies_complex8 zcos_(const abies_complex8 *z);
abies_complex8 zcotan_(const abies_complex8 *z);
abies_complex8 zexp_(const abies_complex8 *z);
abies_complex8 zlog_(const abies_complex8 *z);
abies_complex8 zsin_(const abies_complex8 *z);
abies_complex8 zsqrt_(const abies_complex8 *z);

abies_complex4 abies_complex_ii_(const int32_t *x, const int32_t *y);
abies_complex4 abies_complex_if_(const int32_t *x, const float *y);
abies_complex8 abies_complex_id_(const int32_t *x, const double *y);
abies_complex4 abies_complex_fi_(const float *x, const int32_t *y);
abies_complex4 abies_complex_ff_(const float *x, const float *y);
abies_complex8 abies_complex_fd_(const float *x, const double *y);
abies_complex8 abies_complex_di_(const double *x, const int32_t *y);
abies_complex8 abies_complex_df_(const double *x, const float *y);
abies_complex8 abies_complex_dd_(const double *x, const double *y);

float abies_cosd4_(const float *x);
double abies_cosd8_(const double *x);
float abies_cospi4_(const float *x);
double abies_cospi8_(const double *x);
float abies_sind4_(const float *x);
double abies_sind8_(const double *x);
float abies_sinpi4_(const float *x);
double abies_sinpi8_(const double *x);
float abies_tand4_(const float *x);
double abies_tand8_(const double *x);
float abies_tanpi4_(const float *x);
double abies_tanpi8_(const double *x);

/* What they rest on. Sine and cosine are exact where the result is 0, a half or 1. */
double abies_sine_of_degrees(double angle);
double abies_cosine_of_degrees(double angle);
double abies_to_degrees(double radians);
float _FortranARand(const int32_t *request, const char *file, int32_t line);

#endif
