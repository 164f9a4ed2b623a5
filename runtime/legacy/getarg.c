/* GETARG: a command argument, or blanks. */
#include "legacy/legacy.h"

#include "core/environment.h"
#include "core/status.h"
#include <string.h>

void getarg_(const int32_t *number, char *value, size_t length) {
  const char *text =
      *number >= 0 && *number < abies_argument_count() ? abies_argument(*number) : "";
  abies_set_string(value, length, text, strlen(text));
}
