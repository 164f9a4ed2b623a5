/* Connecting a unit to a file. */
#ifndef ABIES_IO_CONNECT_H
#define ABIES_IO_CONNECT_H

#include "io/statement.h"

enum { ABIES_DEFAULT_PATH_BYTES = 20 };

void abies_default_path(char path[ABIES_DEFAULT_PATH_BYTES], int32_t unit);

/* A null `path` asks for a scratch file. `access` and `creation` are abies_open_flags; with no
   `access`, the unit gets as much as the file allows. */
bool abies_connect_file(abies_io *io, const char *path, int access, int creation);

#endif
