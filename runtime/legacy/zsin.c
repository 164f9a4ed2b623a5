/* ZSIN: the complex sine. */
#include "legacy/gnu_math.h"

abies_complex8 zsin_(const abies_complex8 *z) { return abies_csin8(*z); }
