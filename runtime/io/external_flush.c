/* FLUSH as an external procedure. It has a file to itself, since a program may define its own. */
#include "include/abies_platform.h"

void _FortranAFlush(int32_t unit);

void flush_(const int32_t *unit) { _FortranAFlush(*unit); }
