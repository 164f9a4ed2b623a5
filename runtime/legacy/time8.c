/* TIME8: the seconds since 1970. */
#include "legacy/legacy.h"

#include "system/os.h"

int64_t time8_(void) { return abies_os_calendar_time().seconds; }
