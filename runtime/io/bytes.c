/* What the GNU procedures do to a unit outside any record: single bytes, and its file descriptor.
 */
#include "io/bytes.h"

#include "io/statement.h"

static abies_io *begin(int32_t unit) {
  abies_io *io = abies_io_begin_on_unit(unit, false, NULL, 0);
  io->flags.handles_error = io->flags.handles_end = true;
  if (!abies_io_is_connected(io))
    abies_io_fail_end(io);
  return io;
}

int32_t abies_descriptor_of_unit(int32_t unit) {
  abies_io *io = abies_io_begin(NULL, 0);
  abies_io_attach(io, unit, false);
  int32_t fd = -1;
  if (abies_io_is_connected(io)) {
    abies_file *file = &io->unit->connection.file;
    abies_io_check(io, abies_file_synchronize(file));
    fd = file->fd;
  }
  _FortranAioEndIoStatement(io);
  return fd;
}

/* Goes on from where non-advancing input stopped. */
static int leave_input_record(abies_connection *connection) {
  return connection->state == ABIES_READING
             ? abies_reposition(connection, abies_stream_offset(connection))
             : 0;
}

static void get_byte(abies_io *io, abies_connection *connection, char *byte) {
  size_t got = 0;
  if (!connection->may_read)
    abies_io_fail(io, ABIES_IOSTAT_READ_FROM_WRITE_ONLY, "Attempted input from write-only file");
  else if (abies_io_check(io, leave_input_record(connection)) &&
           abies_io_check(io, abies_settle(connection)))
    abies_io_check(io, abies_file_read(&connection->file, connection->offset, byte, 1, &got));
  if (got == 0)
    abies_io_fail_end(io);
  connection->offset += (int64_t)got;
  connection->position = ABIES_MOVED;
}

int32_t abies_get_byte(int32_t unit, char *byte) {
  abies_io *io = begin(unit);
  if (io->status == 0)
    get_byte(io, &io->unit->connection, byte);
  return _FortranAioEndIoStatement(io);
}

static void put_byte(abies_io *io, abies_connection *connection, char byte) {
  if (!connection->may_write) {
    abies_io_fail(io, ABIES_IOSTAT_WRITE_TO_READ_ONLY, "Attempted output to read-only file");
  } else if (abies_io_check(io, leave_input_record(connection)) &&
             abies_io_check(io, abies_follow_c_output(connection))) {
    abies_io_check(io, abies_file_write(&connection->file, connection->offset++, &byte, 1));
    connection->position = ABIES_MOVED;
  }
}

int32_t abies_put_byte(int32_t unit, char byte) {
  abies_io *io = begin(unit);
  if (io->status == 0)
    put_byte(io, &io->unit->connection, byte);
  return _FortranAioEndIoStatement(io);
}
