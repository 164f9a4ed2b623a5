/* LTIME: the fields of a time in the local zone. */
#include "legacy/legacy.h"

void ltime_(const int32_t *time, int32_t *values) { abies_split_time(*time, true, values); }
