/* MCLOCK: the processor time in microseconds. */
#include "legacy/legacy.h"

#include "system/os.h"

int32_t mclock_(void) { return (int32_t)(int64_t)(abies_os_processor_seconds() * 1e6); }
