/* GETLOG: the user's name, or blanks. */
#include "legacy/legacy.h"

#include "core/status.h"
#include "system/os.h"
#include <string.h>

void getlog_(char *name, size_t length) {
  char text[257];
  const int error = abies_os_login_name(text, sizeof text);
  abies_set_string(name, length, text, error ? 0 : strlen(text));
}
