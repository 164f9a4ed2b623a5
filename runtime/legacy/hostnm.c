/* HOSTNM: the machine's name. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "system/os.h"
#include <string.h>

int32_t hostnm_(char *name, size_t length) {
  char text[257];
  const int error = abies_os_host_name(text, sizeof text);
  const bool fits = abies_set_string(name, length, text, error ? 0 : strlen(text));
  return fits ? error : ABIES_STAT_VALUE_TOO_SHORT;
}
