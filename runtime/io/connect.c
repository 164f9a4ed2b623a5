/* Opens the file of a unit, for OPEN or for a statement on a unit that is not connected. */
#include "io/connect.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

bool abies_connect_file(abies_io *io, const char *path, int access, int creation) {
  static const int any_access[] = {ABIES_OS_READ | ABIES_OS_WRITE, ABIES_OS_READ, ABIES_OS_WRITE};
  int fd, flags = access ? access : any_access[0];
  int error = path ? abies_os_open(path, flags | creation, &fd) : abies_os_open_scratch(&fd);
  for (int i = 1; error && error != ENOENT && path && !access && i < 3; ++i) {
    flags = any_access[i];
    if ((flags & ABIES_OS_WRITE || !(creation & ABIES_OS_TRUNCATE)) &&
        abies_os_open(path, flags | creation, &fd) == 0)
      error = 0;
  }
  if (error)
    return abies_io_fail_system(io, error);
  abies_connect(io->unit, fd, flags);
  char *name = NULL;
  if (path) {
    name = strcpy(abies_malloc(strlen(path) + 1, io->source_file, io->source_line), path);
  } else {
    /* Nobody else sees a scratch file, and Emscripten cannot describe one, since it has no name. */
    io->unit->connection.is_unbuffered = false;
    abies_file_attach(&io->unit->connection.file, fd, 0, 0);
  }
  abies_name_unit(io->unit, name, true);
  return true;
}

void abies_default_path(char path[ABIES_DEFAULT_PATH_BYTES], int32_t unit) {
  snprintf(path, ABIES_DEFAULT_PATH_BYTES, "fort.%d", (int)unit);
}

bool abies_io_connect_by_default(abies_io *io, bool for_output) {
  if (io->unit_number < 0)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_UNIT, "Negative unit number is not allowed");
  char path[ABIES_DEFAULT_PATH_BYTES];
  abies_default_path(path, io->unit_number);
  return abies_connect_file(io, path, 0, ABIES_OS_CREATE | (for_output ? ABIES_OS_TRUNCATE : 0));
}
