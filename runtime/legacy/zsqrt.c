/* ZSQRT: the complex square root. */
#include "legacy/gnu_math.h"

abies_complex8 zsqrt_(const abies_complex8 *z) { return abies_csqrt8(*z); }
