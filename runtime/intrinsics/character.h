/* Comparison of character values, for the intrinsic functions that search arrays. */
#ifndef ABIES_INTRINSICS_CHARACTER_H
#define ABIES_INTRINSICS_CHARACTER_H

#include "include/abies_platform.h"

/* Returns -1, 0 or 1. The shorter value is padded with blanks. */
int abies_compare_characters(const void *x, int64_t x_bytes, const void *y, int64_t y_bytes,
                             int kind);

#endif
