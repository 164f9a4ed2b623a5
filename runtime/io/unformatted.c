/* Unformatted I/O. A sequential record is one or more subrecords, each between two copies of its
   four-byte length. The first copy is negative if another subrecord follows, and the second if one
   came before. */
#include "io/unformatted.h"

#include "io/record.h"
#include "io/transfer.h"

#include <string.h>

enum { MAX_SUBRECORD = 2147483639, CHUNK_BYTES = 1024 };

static void swap_bytes(char *data, int64_t bytes, int64_t unit) {
  for (; bytes >= unit; data += unit, bytes -= unit)
    for (int64_t i = 0, j = unit - 1; i < j; ++i, --j) {
      const char c = data[i];
      data[i] = data[j];
      data[j] = c;
    }
}

static int64_t swap_unit(const abies_item *item) {
  if (item->category != ABIES_CATEGORY_REAL && item->category != ABIES_CATEGORY_COMPLEX)
    return item->kind;
  return item->kind == 3 ? 2 : item->kind == 10 ? 16 : item->kind;
}

static bool fail_structure(abies_io *io, const char *fault) {
  const abies_connection *connection = &io->unit->connection;
  return abies_io_fail(
      io, ABIES_IOSTAT_BAD_UNFORMATTED_RECORD,
      "Unformatted sequential input failed at record #%lld (file offset %lld): %s%s",
      (long long)connection->record.number, (long long)connection->binary.start, fault,
      connection->record.number == 1
          ? "; if its byte order differs, use CONVERT='SWAP' or FORT_CONVERT=SWAP"
          : "");
}

static int64_t read_bytes(abies_io *io, int64_t offset, void *data, int64_t bytes) {
  size_t got;
  abies_io_check(io,
                 abies_file_read(&io->unit->connection.file, offset, data, (size_t)bytes, &got));
  return (int64_t)got;
}

int64_t abies_read_marker(abies_io *io, int64_t offset, int64_t *value) {
  int32_t marker = 0;
  const int64_t got = read_bytes(io, offset, &marker, ABIES_MARKER_BYTES);
  if (io->unit->connection.swaps_bytes)
    swap_bytes((char *)&marker, ABIES_MARKER_BYTES, ABIES_MARKER_BYTES);
  *value = marker;
  return got;
}

static bool write_marker(abies_io *io, int64_t offset, int64_t value) {
  abies_connection *connection = &io->unit->connection;
  int32_t marker = (int32_t)value;
  if (connection->swaps_bytes)
    swap_bytes((char *)&marker, ABIES_MARKER_BYTES, ABIES_MARKER_BYTES);
  return abies_io_check(
      io, abies_file_write(&connection->file, offset, (char *)&marker, ABIES_MARKER_BYTES));
}

static int64_t subrecord_used(const abies_connection *connection) {
  return connection->offset - connection->binary.start - ABIES_MARKER_BYTES;
}

static bool open_subrecord_for_input(abies_io *io, bool is_continuation) {
  abies_connection *connection = &io->unit->connection;
  abies_binary_record *record = &connection->binary;
  int64_t marker;
  record->start = connection->offset;
  const int64_t got = abies_read_marker(io, record->start, &marker);
  if (io->status == 0 && got == 0 && !is_continuation) {
    connection->after_endfile = true;
    return abies_io_fail_end(io);
  }
  if (got < ABIES_MARKER_BYTES)
    return fail_structure(io, "truncated record header");
  record->continues = marker < 0;
  record->length = marker < 0 ? -marker : marker;
  connection->offset += ABIES_MARKER_BYTES;
  return true;
}

static bool close_subrecord_for_input(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  const abies_binary_record *record = &connection->binary;
  const int64_t end = record->start + ABIES_MARKER_BYTES + record->length;
  /* A pipe cannot skip. */
  while (!connection->file.seekable && connection->offset < end) {
    char skipped[CHUNK_BYTES];
    const int64_t count =
        end - connection->offset < CHUNK_BYTES ? end - connection->offset : CHUNK_BYTES;
    if (read_bytes(io, connection->offset, skipped, count) < count)
      return fail_structure(io, "the file ends within the record");
    connection->offset += count;
  }
  int64_t marker;
  if (abies_read_marker(io, end, &marker) < ABIES_MARKER_BYTES)
    return fail_structure(io, "the file ends within the record");
  connection->offset = end + ABIES_MARKER_BYTES;
  return marker == record->length || marker == -record->length ||
         fail_structure(io, "the record's header does not match its footer");
}

static bool open_subrecord_for_output(abies_io *io, bool is_continuation) {
  abies_connection *connection = &io->unit->connection;
  connection->binary.start = connection->offset;
  connection->binary.is_continuation = is_continuation;
  connection->offset += ABIES_MARKER_BYTES;
  const bool written = write_marker(io, connection->binary.start, 0);
  connection->file.held = !connection->file.seekable;
  return written;
}

static bool close_subrecord_for_output(abies_io *io, bool continues) {
  abies_connection *connection = &io->unit->connection;
  const int64_t length = subrecord_used(connection);
  const bool written =
      write_marker(io, connection->binary.start, continues ? -length : length) &&
      write_marker(io, connection->offset, connection->binary.is_continuation ? -length : length);
  connection->offset += ABIES_MARKER_BYTES;
  connection->file.held = false;
  /* A held window grows, so it is emptied here. */
  return written &&
         (connection->file.seekable || abies_io_check(io, abies_file_drain(&connection->file)));
}

static bool start(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  if (io->parent)
    return true;
  connection->binary.transferred = 0;
  connection->binary.is_open = false;
  if (!abies_external_prepare(io))
    return false;
  if (connection->access == ABIES_SEQUENTIAL &&
      !(io->style->is_input ? open_subrecord_for_input(io, false)
                            : open_subrecord_for_output(io, false)))
    return false;
  if (connection->access == ABIES_DIRECT && io->style->is_input) {
    char first;
    if (read_bytes(io, connection->offset, &first, 1) == 0)
      return abies_io_fail_end(io);
  }
  return connection->binary.is_open = true;
}

static bool fail_overrun(abies_io *io, int64_t bytes, int64_t position, int64_t length) {
  const bool is_input = io->style->is_input;
  return abies_io_fail(io, is_input ? ABIES_IOSTAT_READ_OVERRUN : ABIES_IOSTAT_WRITE_OVERRUN,
                       "Attempt to %s %lld bytes %s position %lld in a %srecord of %lld bytes",
                       is_input ? "read" : "write", (long long)bytes, is_input ? "at" : "to",
                       (long long)position, is_input ? "" : "fixed-size ", (long long)length);
}

static bool check_record_length(abies_io *io, int64_t bytes) {
  const abies_connection *connection = &io->unit->connection;
  const int64_t length = connection->record_length, position = connection->binary.transferred;
  return length == 0 || bytes <= length - position || fail_overrun(io, bytes, position, length);
}

static bool read_item(abies_io *io, const abies_item *item) {
  abies_connection *connection = &io->unit->connection;
  abies_binary_record *record = &connection->binary;
  const bool is_sequential = connection->access == ABIES_SEQUENTIAL;
  if (!is_sequential && !check_record_length(io, item->bytes))
    return false;
  for (int64_t done = 0; done < item->bytes;) {
    int64_t count = item->bytes - done;
    const int64_t left = is_sequential ? record->length - subrecord_used(connection) : count;
    if (count > left && !record->continues)
      return fail_overrun(io, count, record->transferred, record->transferred + left);
    if (left == 0 && !(close_subrecord_for_input(io) && open_subrecord_for_input(io, true)))
      return record->is_open = false;
    count = count < left ? count : left;
    const int64_t got = read_bytes(io, connection->offset, (char *)item->address + done, count);
    if (got < count)
      return is_sequential ? fail_structure(io, "the file ends within the record")
                           : abies_io_fail_end(io);
    connection->offset += count;
    record->transferred += count;
    done += count;
  }
  if (connection->swaps_bytes)
    swap_bytes(item->address, item->bytes, swap_unit(item));
  return true;
}

static bool write_bytes(abies_io *io, const char *data, int64_t bytes) {
  abies_connection *connection = &io->unit->connection;
  while (bytes > 0) {
    const int64_t left =
        connection->access == ABIES_SEQUENTIAL ? MAX_SUBRECORD - subrecord_used(connection) : bytes;
    if (left == 0 && !(close_subrecord_for_output(io, true) && open_subrecord_for_output(io, true)))
      return false;
    const int64_t count = bytes < left ? bytes : left;
    if (!abies_io_check(
            io, abies_file_write(&connection->file, connection->offset, data, (size_t)count)))
      return false;
    connection->offset += count;
    connection->binary.transferred += count;
    data += count;
    bytes -= count;
  }
  return true;
}

static bool write_item(abies_io *io, const abies_item *item) {
  if (!check_record_length(io, item->bytes))
    return false;
  if (!io->unit->connection.swaps_bytes)
    return write_bytes(io, item->address, item->bytes);
  for (int64_t done = 0; done < item->bytes; done += CHUNK_BYTES) {
    char chunk[CHUNK_BYTES];
    const int64_t count = item->bytes - done < CHUNK_BYTES ? item->bytes - done : CHUNK_BYTES;
    memcpy(chunk, (const char *)item->address + done, (size_t)count);
    swap_bytes(chunk, count, swap_unit(item));
    if (!write_bytes(io, chunk, count))
      return false;
  }
  return true;
}

static void finish_input(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  if (io->parent || !connection->binary.is_open)
    return;
  if (connection->access == ABIES_DIRECT)
    connection->offset += connection->record_length - connection->binary.transferred;
  else if (connection->access == ABIES_SEQUENTIAL)
    while (close_subrecord_for_input(io) && connection->binary.continues &&
           open_subrecord_for_input(io, true))
      ;
  ++connection->record.number;
}

static void finish_output(abies_io *io) {
  static const char zeros[256];
  abies_connection *connection = &io->unit->connection;
  if (io->parent || !connection->binary.is_open)
    return;
  if (connection->access == ABIES_SEQUENTIAL) {
    close_subrecord_for_output(io, false);
    connection->ends_here = true;
  }
  for (bool more = connection->access == ABIES_DIRECT; more;) {
    const int64_t left = connection->record_length - connection->binary.transferred;
    more = left > 0 &&
           write_bytes(io, zeros, left < (int64_t)sizeof zeros ? left : (int64_t)sizeof zeros);
  }
  ++connection->record.number;
}

abies_io *_FortranAioBeginUnformattedInput(int32_t unit, const char *file, int32_t line) {
  static const abies_style style = {.is_input = true,
                                    .form = ABIES_UNFORMATTED,
                                    .start = start,
                                    .transfer = read_item,
                                    .finish = finish_input};
  return abies_begin_external(&style, unit, file, line);
}

abies_io *_FortranAioBeginUnformattedOutput(int32_t unit, const char *file, int32_t line) {
  static const abies_style style = {
      .form = ABIES_UNFORMATTED, .start = start, .transfer = write_item, .finish = finish_output};
  return abies_begin_external(&style, unit, file, line);
}
