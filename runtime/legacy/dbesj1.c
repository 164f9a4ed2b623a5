/* DBESJ1: the Bessel function J1. */
#include "legacy/gnu_math.h"

double dbesj1_(const double *x) { return abies_j18(*x); }
