/* ZEXP: the complex exponential. */
#include "legacy/gnu_math.h"

abies_complex8 zexp_(const abies_complex8 *z) { return abies_cexp8(*z); }
