/* IERRNO: the C library's last error. */
#include "legacy/legacy.h"

#include <errno.h>

int32_t ierrno_(void) { return errno; }
