/* MCLOCK8: the processor time in microseconds. */
#include "legacy/legacy.h"

#include "system/os.h"

int64_t mclock8_(void) { return (int64_t)(abies_os_processor_seconds() * 1e6); }
