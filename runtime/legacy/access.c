/* ACCESS: zero if the file has every permission in MODES, which holds r, w, x or blanks. */
#include "legacy/legacy.h"

#include "system/os.h"
#include "system/text.h"
#include <errno.h>
#include <stdlib.h>

int32_t access_(const char *path, const char *modes, size_t path_length, size_t modes_length) {
  int wanted = 0;
  for (size_t i = 0; i < modes_length; ++i) {
    if (modes[i] == 'r')
      wanted |= ABIES_ACCESS_READ;
    else if (modes[i] == 'w')
      wanted |= ABIES_ACCESS_WRITE;
    else if (modes[i] == 'x')
      wanted |= ABIES_ACCESS_EXECUTE;
    else if (modes[i] != ' ')
      return EINVAL;
  }
  char *name = abies_trimmed_c_string(path, (int64_t)path_length, NULL, 0);
  const int error = abies_os_access(name, wanted);
  free(name);
  return error;
}
