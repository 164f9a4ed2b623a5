/* BACKSPACE, ENDFILE, REWIND, FLUSH and WAIT, and the GNU procedures that work on a unit. None has
   a specifier that matters, so each acts at once and reports when its statement ends. */
#include "io/unformatted.h"

enum { SEARCH_BYTES = 256 };

static bool is_usable(abies_io *io, bool for_output) {
  return io->status == 0 &&
         (abies_io_is_connected(io) || abies_io_connect_by_default(io, for_output));
}

static bool back_over_line(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  /* The last byte is the line's own newline, or its last character if the file lacks one. */
  for (int64_t end = connection->offset - 1; end > 0;) {
    const int64_t begin = end > SEARCH_BYTES ? end - SEARCH_BYTES : 0;
    const char *data;
    size_t available;
    if (!abies_io_check(io, abies_file_view(&connection->file, begin, (size_t)(end - begin), &data,
                                            &available)))
      return false;
    for (; end > begin; --end)
      if (end - begin <= (int64_t)available && data[end - begin - 1] == connection->line_end) {
        connection->offset = end;
        return true;
      }
  }
  connection->offset = 0;
  return true;
}

static bool back_over_subrecords(abies_io *io) {
  int64_t offset = io->unit->connection.offset, footer;
  do {
    int64_t header = 0;
    footer = 0;
    if (offset >= 2 * ABIES_MARKER_BYTES)
      abies_read_marker(io, offset - ABIES_MARKER_BYTES, &footer);
    offset -= (footer < 0 ? -footer : footer) + 2 * ABIES_MARKER_BYTES;
    if (offset < 0 || abies_read_marker(io, offset, &header) < ABIES_MARKER_BYTES ||
        (header != footer && header != -footer))
      return abies_io_fail(io, ABIES_IOSTAT_BAD_UNFORMATTED_RECORD,
                           "Erroneous unformatted sequential file record structure");
  } while (footer < 0);
  io->unit->connection.offset = offset;
  return true;
}

static void backspace(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  const bool is_binary = connection->form == ABIES_UNFORMATTED;
  if (connection->access == ABIES_DIRECT || (connection->access == ABIES_STREAM && is_binary)) {
    abies_io_fail(io, ABIES_IOSTAT_BACKSPACE_NON_SEQUENTIAL,
                  "BACKSPACE(UNIT=%d) on direct-access file or unformatted stream",
                  (int)io->unit_number);
    return;
  }
  connection->position = ABIES_MOVED;
  if (connection->after_endfile)
    connection->after_endfile = false;
  else if (abies_io_check(io, abies_settle(connection)) && connection->offset > 0 &&
           (is_binary ? back_over_subrecords(io) : back_over_line(io)))
    --connection->record.number;
}

abies_io *_FortranAioBeginBackspace(int32_t unit, const char *file, int32_t line) {
  abies_io *io = abies_io_begin_on_unit(unit, false, file, line);
  if (!abies_io_is_connected(io))
    abies_io_fail(io, ABIES_IOSTAT_BAD_BACKSPACE_UNIT, "BACKSPACE on unconnected unit");
  else if (io->status == 0)
    backspace(io);
  return io;
}

abies_io *_FortranAioBeginEndfile(int32_t unit, const char *file, int32_t line) {
  abies_io *io = abies_io_begin_on_unit(unit, true, file, line);
  if (!is_usable(io, true))
    return io;
  abies_connection *connection = &io->unit->connection;
  if (connection->access == ABIES_DIRECT) {
    abies_io_fail(io, ABIES_IOSTAT_ENDFILE_DIRECT, "ENDFILE(UNIT=%d) on direct-access file",
                  (int)unit);
  } else if (!connection->may_write) {
    abies_io_fail(io, ABIES_IOSTAT_ENDFILE_UNWRITABLE, "ENDFILE(UNIT=%d) on read-only file",
                  (int)unit);
  } else {
    connection->ends_here = true;
    connection->position = ABIES_MOVED;
    if (abies_io_check(io, abies_settle(connection)))
      abies_io_check(io, abies_file_flush(&connection->file));
    connection->after_endfile = connection->access == ABIES_SEQUENTIAL;
  }
  return io;
}

abies_io *_FortranAioBeginRewind(int32_t unit, const char *file, int32_t line) {
  abies_io *io = abies_io_begin_on_unit(unit, true, file, line);
  if (!is_usable(io, false))
    return io;
  abies_connection *connection = &io->unit->connection;
  abies_file *data = &connection->file;
  if (connection->access == ABIES_DIRECT) {
    abies_io_fail(io, ABIES_IOSTAT_REWIND_NON_SEQUENTIAL, "REWIND(UNIT=%d) on non-sequential file",
                  (int)unit);
  } else if (abies_io_check(io, abies_settle(connection))) {
    /* A pipe or a device goes back only over input that is still in the window. */
    if (data->seekable || (!connection->may_write && abies_file_can_reach(data, 0)))
      abies_reposition(connection, 0);
    else if (!connection->may_write)
      abies_io_fail(io, ABIES_IOSTAT_CANNOT_REPOSITION,
                    "REWIND(UNIT=%d) on a file that can only be read onward", (int)unit);
    connection->after_endfile = false;
    connection->record.number = 1;
  }
  return io;
}

abies_io *_FortranAioBeginFlush(int32_t unit, const char *file, int32_t line) {
  abies_io *io = abies_io_begin(file, line);
  abies_io_attach(io, unit, false);
  if (abies_io_is_connected(io))
    abies_io_check(io, abies_file_synchronize(&io->unit->connection.file));
  else if (unit < 0)
    abies_io_fail(io, ABIES_IOSTAT_BAD_FLUSH_UNIT,
                  "FLUSH attempted on a bad or unconnected unit number");
  return io;
}

/* Transfers are never pending, so there is only the identifier to check. Zero means all. */
abies_io *_FortranAioBeginWait(int32_t unit, int32_t id, const char *file, int32_t line) {
  abies_io *io = abies_io_begin_on_unit(unit, false, file, line);
  if (id != 0 && !abies_io_is_connected(io))
    abies_io_fail(io, ABIES_IOSTAT_BAD_WAIT_UNIT,
                  "WAIT(UNIT=) for a bad or unconnected unit number");
  else if (id < 0 || (id > 0 && id > io->unit->connection.last_asynchronous_id))
    abies_io_fail(io, ABIES_IOSTAT_BAD_WAIT_ID,
                  "WAIT(ID=nonzero) for an ID value that is not a pending operation");
  return io;
}

abies_io *_FortranAioBeginWaitAll(int32_t unit, const char *file, int32_t line) {
  return _FortranAioBeginWait(unit, 0, file, line);
}

/* A unit of -1 means all. */
void _FortranAFlush(int32_t unit) {
  if (unit == -1)
    abies_flush_units();
  else
    _FortranAioEndIoStatement(_FortranAioBeginFlush(unit, NULL, 0));
}

int64_t _FortranAFtell(int32_t unit) {
  abies_io *io = abies_io_begin(NULL, 0);
  abies_io_attach(io, unit, false);
  const int64_t offset =
      abies_io_is_connected(io) ? abies_stream_offset(&io->unit->connection) : -1;
  _FortranAioEndIoStatement(io);
  return offset;
}

static void seek(abies_io *io, int64_t offset, int32_t whence) {
  abies_connection *connection = &io->unit->connection;
  const int64_t origins[] = {0, abies_stream_offset(connection), connection->file.size};
  if (whence < 0 || whence > 2 || !connection->file.seekable || offset > INT64_MAX / 4 ||
      offset < -origins[whence])
    abies_io_fail(io, ABIES_IOSTAT_CANNOT_REPOSITION, "FSEEK to a position that cannot be reached");
  else
    abies_io_check(io, abies_reposition(connection, origins[whence] + offset));
}

int32_t _FortranAFseek(int32_t unit, int64_t offset, int32_t whence, const char *file,
                       int32_t line) {
  abies_io *io = abies_io_begin_on_unit(unit, false, file, line);
  io->flags.handles_error = true;
  if (!abies_io_is_connected(io))
    abies_io_fail(io, ABIES_IOSTAT_BAD_UNIT, "FSEEK on unconnected unit");
  else if (io->status == 0)
    seek(io, offset, whence);
  return _FortranAioEndIoStatement(io);
}
