/* ZLOG: the complex logarithm. */
#include "legacy/gnu_math.h"

abies_complex8 zlog_(const abies_complex8 *z) { return abies_clog8(*z); }
