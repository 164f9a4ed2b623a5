/* Bessel functions, which C libraries have under different names and in different precisions. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include "include/abies_math.h"

#include <math.h>

#if defined(__MINGW32__) && defined(__STRICT_ANSI__)
double _j0(double), _j1(double), _jn(int, double), _y0(double), _y1(double), _yn(int, double);
#endif

#if defined(_WIN32)
#define FLOAT(name) (float)_##name
#define DOUBLE(name) _##name
#define LONG_DOUBLE(name) _##name
#elif defined(__GLIBC__)
#define FLOAT(name) name##f
#define DOUBLE(name) name
#define LONG_DOUBLE(name) name##l
#else
#define FLOAT(name) (float)name
#define DOUBLE(name) name
#define LONG_DOUBLE(name) name
#endif

float abies_j04(float x) { return FLOAT(j0)(x); }
float abies_j14(float x) { return FLOAT(j1)(x); }
float abies_jn4(int32_t n, float x) { return FLOAT(jn)(n, x); }
float abies_y04(float x) { return FLOAT(y0)(x); }
float abies_y14(float x) { return FLOAT(y1)(x); }
float abies_yn4(int32_t n, float x) { return FLOAT(yn)(n, x); }

double abies_j08(double x) { return DOUBLE(j0)(x); }
double abies_j18(double x) { return DOUBLE(j1)(x); }
double abies_jn8(int32_t n, double x) { return DOUBLE(jn)(n, x); }
double abies_y08(double x) { return DOUBLE(y0)(x); }
double abies_y18(double x) { return DOUBLE(y1)(x); }
double abies_yn8(int32_t n, double x) { return DOUBLE(yn)(n, x); }

#if ABIES_HAS_REAL10
long double abies_j010(long double x) { return LONG_DOUBLE(j0)(x); }
long double abies_j110(long double x) { return LONG_DOUBLE(j1)(x); }
long double abies_jn10(int32_t n, long double x) { return LONG_DOUBLE(jn)(n, x); }
long double abies_y010(long double x) { return LONG_DOUBLE(y0)(x); }
long double abies_y110(long double x) { return LONG_DOUBLE(y1)(x); }
long double abies_yn10(int32_t n, long double x) { return LONG_DOUBLE(yn)(n, x); }
#endif
