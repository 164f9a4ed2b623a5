/* FLUSH: the FLUSH statement. */
#include "legacy/legacy.h"

void flush_(const int32_t *unit) { _FortranAFlush(*unit); }
