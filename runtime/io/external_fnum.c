/* FNUM, the file descriptor of a unit. It has a file to itself, since a program may define its own.
 */
#include "io/statement.h"

int32_t fnum_(const int32_t *unit) {
  abies_io *io = abies_io_begin(NULL, 0);
  abies_io_attach(io, *unit, false);
  const int32_t fd = abies_io_is_connected(io) ? io->unit->connection.file.fd : -1;
  _FortranAioEndIoStatement(io);
  return fd;
}
