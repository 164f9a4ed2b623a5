/* UMASK: sets the mask for the permissions of new files, and returns the old one. */
#include "legacy/legacy.h"

#include "system/file_system.h"

int32_t umask_(const int32_t *mask) { return abies_os_set_creation_mask(*mask); }
