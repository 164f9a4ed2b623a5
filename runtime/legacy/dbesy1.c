/* DBESY1: the Bessel function Y1. */
#include "legacy/gnu_math.h"

double dbesy1_(const double *x) { return abies_y18(*x); }
