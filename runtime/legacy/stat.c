/* STAT: facts about a file. */
#include "legacy/legacy.h"

#include "system/file_system.h"
#include "system/text.h"
#include <stdlib.h>

int32_t stat_(const char *path, int32_t *values, size_t length) {
  char *name = abies_trimmed_c_string(path, (int64_t)length, NULL, 0);
  const int error = abies_os_stat_path(name, true, values);
  free(name);
  return error;
}
