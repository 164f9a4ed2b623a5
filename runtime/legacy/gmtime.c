/* GMTIME: the fields of a time in UTC. */
#include "legacy/legacy.h"

void gmtime_(const int32_t *time, int32_t *values) { abies_split_time(*time, false, values); }
