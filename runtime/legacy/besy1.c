/* BESY1: the Bessel function Y1. */
#include "legacy/gnu_math.h"

float besy1_(const float *x) { return abies_y14(*x); }
