/* BACKTRACE: prints the calls in progress. */
#include "legacy/legacy.h"

#include "system/os.h"

void backtrace_(void) { abies_os_print_backtrace(); }
