/* SYMLNK: makes a symbolic link. */
#include "legacy/legacy.h"

#include "system/file_system.h"
#include "system/text.h"
#include <stdlib.h>

int32_t symlnk_(const char *target, const char *path, size_t target_length, size_t path_length) {
  char *old_name = abies_trimmed_c_string(target, (int64_t)target_length, NULL, 0);
  char *new_name = abies_trimmed_c_string(path, (int64_t)path_length, NULL, 0);
  const int error = abies_os_link(old_name, new_name, true);
  free(old_name);
  free(new_name);
  return error;
}
