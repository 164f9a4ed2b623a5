/* ZCOS: the complex cosine. */
#include "legacy/gnu_math.h"

abies_complex8 zcos_(const abies_complex8 *z) { return abies_ccos8(*z); }
