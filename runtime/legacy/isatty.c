/* ISATTY: whether a unit is connected to a terminal. */
#include "legacy/legacy.h"

#include "io/bytes.h"
#include "io/os.h"

int32_t isatty_(const int32_t *unit) {
  const int32_t fd = abies_descriptor_of_unit(*unit);
  return fd >= 0 && abies_os_is_terminal(fd);
}
