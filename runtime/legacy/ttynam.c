/* TTYNAM: the name of a unit's terminal, or blanks. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "io/bytes.h"
#include "system/file_system.h"
#include <string.h>

void ttynam_(const int32_t *unit, char *name, size_t length) {
  char text[256] = "";
  const int32_t fd = abies_descriptor_of_unit(*unit);
  if (fd >= 0)
    abies_os_terminal_name(fd, text, sizeof text);
  abies_set_string(name, length, text, strlen(text));
}
