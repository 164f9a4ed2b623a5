/* FNUM: the file descriptor of a unit, or -1. */
#include "legacy/legacy.h"

#include "io/bytes.h"

int32_t fnum_(const int32_t *unit) { return abies_descriptor_of_unit(*unit); }
