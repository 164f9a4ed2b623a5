/* BESJ1: the Bessel function J1. */
#include "legacy/gnu_math.h"

float besj1_(const float *x) { return abies_j14(*x); }
