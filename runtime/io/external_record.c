/* The formatted records of a file: lines, or blocks of RECL= bytes under direct access. The current
   one is kept in the connection's own buffer, which always has a spare byte for a newline. */
#include "io/record.h"
#include "io/text.h"

#include <errno.h>
#include <stdlib.h>

bool abies_external_prepare(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  connection->position = ABIES_MOVED;
  if (connection->access == ABIES_DIRECT)
    return io->flags.has_record_number ||
           abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "No REC= was specified for a data transfer with ACCESS='DIRECT'");
  if (io->style->is_input) {
    if (connection->after_endfile)
      return abies_io_fail_end(io);
    if (connection->state == ABIES_WRITING || connection->ends_here)
      return abies_io_check(io, abies_settle(connection));
  } else if (connection->after_endfile) {
    return abies_io_fail(io, ABIES_IOSTAT_WRITE_AFTER_ENDFILE, "WRITE after ENDFILE");
  }
  return true;
}

static bool grow_record(abies_io *io, int64_t length) {
  abies_connection *connection = &io->unit->connection;
  if (length < connection->record_capacity)
    return true;
  if ((uint64_t)length > SIZE_MAX / 4)
    return abies_io_fail_system(io, ENOMEM);
  const int64_t capacity = length + length / 2 + 256;
  char *data = realloc(connection->record.data, (size_t)capacity);
  if (!data)
    return abies_io_fail_system(io, ENOMEM);
  connection->record.data = data;
  connection->record_capacity = capacity;
  return true;
}

static void update_room(abies_connection *connection) {
  abies_record *record = &connection->record;
  record->room = connection->record_capacity - 1;
  if (connection->record_length && connection->record_length - record->flushed < record->room)
    record->room = connection->record_length - record->flushed;
}

bool abies_external_make_room(abies_io *io, int64_t length) {
  abies_connection *connection = &io->unit->connection;
  const abies_record *record = &connection->record;
  if (connection->record_length && record->flushed + length > connection->record_length)
    return abies_io_fail(
        io, ABIES_IOSTAT_WRITE_OVERRUN,
        "Attempt to write %lld bytes to position %lld in a fixed-size record of %lld bytes",
        (long long)(length - record->position), (long long)(record->flushed + record->position),
        (long long)connection->record_length);
  if (!grow_record(io, length))
    return false;
  update_room(connection);
  return true;
}

static bool load_record(abies_io *io, const char *data, size_t length, size_t bytes_in_file) {
  abies_connection *connection = &io->unit->connection;
  if (connection->record_length && (int64_t)length > connection->record_length)
    length = (size_t)connection->record_length;
  if (!grow_record(io, (int64_t)length))
    return false;
  memcpy(connection->record.data, data, length);
  connection->record.length = (int64_t)length;
  connection->next_offset = connection->offset + (int64_t)bytes_in_file;
  connection->state = ABIES_READING;
  return true;
}

static bool read_block(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  const size_t length = (size_t)connection->record_length;
  const char *data;
  size_t available;
  if (!abies_io_check(
          io, abies_file_view(&connection->file, connection->offset, length, &data, &available)))
    return false;
  return available < length ? abies_io_fail_end(io) : load_record(io, data, length, length);
}

static bool starts_as_utf16(const char *data, size_t length) {
  return length >= 4 && ((!memcmp(data, "\xff\xfe", 2) && data[3] == 0) ||
                         (!memcmp(data, "\xfe\xff", 2) && data[2] == 0));
}

static bool read_line(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  const char *data, *newline = NULL;
  size_t available = 0;
  while (!newline) {
    const size_t searched = available;
    if (!abies_io_check(io, abies_file_view(&connection->file, connection->offset, searched + 1,
                                            &data, &available)))
      return false;
    if (available == searched)
      break;
    newline = memchr(data + searched, connection->line_end, available - searched);
  }
  if (!newline && connection->offset == 0 && connection->access == ABIES_SEQUENTIAL &&
      available > 1 && (newline = memchr(data, '\r', available - 1)))
    connection->line_end = '\r';
  if (connection->offset == 0 && available >= 3 && !memcmp(data, "\xef\xbb\xbf", 3)) {
    connection->offset = 3;
    data += 3;
    available -= 3;
  } else if (connection->offset == 0 && connection->access == ABIES_SEQUENTIAL &&
             starts_as_utf16(data, available)) {
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "The file on unit %d is in UTF-16; save it as UTF-8 or ASCII",
                         (int)io->unit_number);
  }
  if (available == 0) {
    connection->after_endfile = true;
    return abies_io_fail_end(io);
  }
  size_t length = newline ? (size_t)(newline - data) : available;
  const size_t bytes_in_file = newline ? length + 1 : length;
  if (length > 0 && data[length - 1] == '\r')
    --length;
  connection->is_terminated = newline != NULL;
  return load_record(io, data, length, bytes_in_file);
}

static bool start_output(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  abies_record *record = &connection->record;
  if (connection->state == ABIES_READING) {
    /* Output takes over where non-advancing input stopped. */
    record->flushed = abies_stream_offset(connection) - connection->offset;
    record->position -= record->flushed;
    connection->offset += record->flushed;
  }
  if (connection->offset == 0)
    connection->line_end = '\n'; /* nothing of the old file will be left */
  record->length = 0;
  if (!grow_record(io, connection->access == ABIES_DIRECT ? connection->record_length : 0))
    return false;
  update_room(connection);
  connection->state = ABIES_WRITING;
  return true;
}

bool abies_external_start_record(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  abies_record *record = &connection->record;
  if (connection->state == (io->style->is_input ? ABIES_READING : ABIES_WRITING))
    return true;
  if (connection->state == ABIES_BETWEEN_RECORDS)
    record->length = record->position = record->left_tab = record->flushed = 0;
  if (!io->style->is_input)
    return start_output(io);
  return connection->access == ABIES_DIRECT ? read_block(io) : read_line(io);
}

bool abies_external_end_record(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  if (connection->state == ABIES_WRITING)
    return abies_io_check(io, abies_end_output_record(connection));
  return connection->state != ABIES_READING || abies_io_check(io, abies_settle(connection));
}

/* The next statement cannot tab to the left of here, so all before it can go to the file. */
bool abies_external_pause_record(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  abies_record *record = &connection->record;
  if (connection->state != ABIES_WRITING)
    return true;
  if (!abies_reserve(io, 0))
    return false;
  const int64_t count = record->position;
  const int error =
      abies_file_write(&connection->file, connection->offset, record->data, (size_t)count);
  memmove(record->data, record->data + count, (size_t)(record->length - count));
  connection->offset += count;
  record->flushed += count;
  record->length -= count;
  record->position = 0;
  update_room(connection);
  return abies_io_check(io, error);
}
