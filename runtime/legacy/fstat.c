/* FSTAT: facts about a unit's file. */
#include "legacy/legacy.h"

#include "io/bytes.h"
#include "system/file_system.h"
#include <errno.h>

int32_t fstat_(const int32_t *unit, int32_t *values) {
  const int32_t fd = abies_descriptor_of_unit(*unit);
  return fd < 0 ? EBADF : abies_os_stat_file(fd, values);
}
