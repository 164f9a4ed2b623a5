/* The table of units, the standard streams, and what happens to open files when the program ends.
 */
#include "io/unit.h"

#include "core/environment.h"
#include "core/error.h"
#include "io/cleanup.h"
#include "io/statement.h"
#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 64 };

/* No other lock is taken while this one is held. */
static abies_mutex table_lock = ABIES_MUTEX_INIT;
static abies_unit *buckets[BUCKETS];
static abies_unit *all_units, *free_new_units;
static int32_t next_new_unit = -2;
static abies_unit standard_units[3]; /* by file descriptor */

/* What the settings ask for. */
static bool swaps_by_default, is_utf8_by_default, buffers_output, truncates_streams;

static void enter(abies_unit *unit, int32_t number) {
  abies_unit **bucket = &buckets[(uint32_t)number % BUCKETS];
  unit->number = number;
  abies_mutex_init(&unit->lock);
  unit->next_in_bucket = *bucket;
  unit->next = all_units;
  *bucket = all_units = unit;
}

static abies_unit *look_up(int32_t number, bool create) {
  abies_unit *unit = buckets[(uint32_t)number % BUCKETS];
  while (unit && unit->number != number)
    unit = unit->next_in_bucket;
  if (!unit && create) {
    unit = abies_malloc(sizeof *unit, NULL, 0);
    memset(unit, 0, sizeof *unit);
    enter(unit, number);
  }
  return unit;
}

static abies_unit *first_unit(void) {
  abies_lock(&table_lock);
  abies_unit *unit = all_units;
  abies_unlock(&table_lock);
  return unit;
}

static int flush(abies_connection *connection) {
  return connection->file.held ? 0 : abies_file_flush(&connection->file);
}

static int settle_and_flush(abies_connection *connection) {
  const int error = abies_settle(connection);
  const int flush_error = abies_file_flush(&connection->file);
  return error ? error : flush_error;
}

/* No statement is there to take an error, so it is fatal. */
static void apply(abies_unit *unit, int (*action)(abies_connection *), bool wait) {
  const bool is_ours = abies_io_holder(unit) != NULL;
  if (!is_ours && !abies_try_lock(&unit->lock)) {
    if (!wait)
      return;
    abies_lock(&unit->lock);
  }
  const int error = unit->connection.is_open ? action(&unit->connection) : 0;
  if (!is_ours)
    abies_unlock(&unit->lock);
  if (error)
    abies_crash(NULL, 0, "Output to unit %d failed: %s", (int)unit->number, strerror(error));
}

/* A thread may wait on standard input for ever. */
static void apply_to_all(int (*action)(abies_connection *)) {
  for (abies_unit *unit = first_unit(); unit; unit = unit->next)
    apply(unit, action, unit->number != ABIES_INPUT_UNIT);
}

void abies_flush_units(void) { apply_to_all(flush); }

void abies_flush_unit_if_idle(abies_unit *unit) { apply(unit, flush, false); }

/* The files stay open for whatever runs later, such as a C program's exit handlers. */
static void finish_units(void) { apply_to_all(settle_and_flush); }

static void finish_units_on_crash(void) {
  for (abies_unit *unit = all_units; unit; unit = unit->next)
    if (abies_io_holder(unit) || abies_try_lock(&unit->lock))
      if (unit->connection.is_open)
        settle_and_flush(&unit->connection);
}

/* Makes a prompt show before its answer is read, and output come before a later error message. */
static void flush_standard_output(void) { abies_flush_unit_if_idle(&standard_units[1]); }

static void connect_standard_unit(int fd, int32_t number) {
  abies_unit *unit = &standard_units[fd];
  abies_connection *connection = &unit->connection;
  enter(unit, number);
  const bool exists = abies_os_adopt(fd);
  abies_connect(unit, fd, fd == 0 ? ABIES_OS_READ : ABIES_OS_WRITE);
  connection->form = ABIES_FORMATTED;
  connection->is_unbuffered |= fd == 2;
  /* The streams are shared with other programs: start where they stand, and never truncate. */
  if (fd == 0 && connection->file.seekable)
    connection->offset = abies_os_tell(fd);
  abies_file_attach(&connection->file, fd, fd == 0 ? connection->file.size : -1,
                    connection->offset);
  if (fd != 1)
    connection->file.before_transfer = flush_standard_output;
  /* A host with no console, such as a service, must not be ended by a library's PRINT. */
  if (!exists && fd != 0 && !abies_main_is_fortran())
    connection->file.fd = -1;
}

static void connect_standard_units(void) {
  connect_standard_unit(2, ABIES_ERROR_UNIT);
  connect_standard_unit(0, ABIES_INPUT_UNIT);
  connect_standard_unit(1, ABIES_OUTPUT_UNIT);
}

/* Closes every file and leaves the table as it began, with nothing on the heap. */
static void empty_table(void) {
  for (abies_unit *unit = all_units, *next; unit; unit = next) {
    next = unit->next;
    if (unit->connection.is_open)
      abies_disconnect(unit, false);
    free(unit->path);
    unit->path = NULL;
    if (unit != &standard_units[0] && unit != &standard_units[1] && unit != &standard_units[2])
      free(unit);
  }
  memset((void *)buckets, 0, sizeof buckets);
  all_units = free_new_units = NULL;
  connect_standard_units();
}

/* Nothing will flush what a later exit handler writes. */
static int stop_buffering(abies_connection *connection) {
  connection->is_unbuffered = true;
  return settle_and_flush(connection);
}

static void at_exit_or_unloading(void) {
  apply_to_all(stop_buffering);
  /* Another library's copy of the runtime may hold the hooks, and outlive this one. */
  abies_set_io_hooks(NULL);
  if (abies_is_unloading())
    empty_table();
}

static void initialize(void) {
  static const abies_io_hooks hooks = {abies_flush_units, finish_units, finish_units_on_crash};
  const char *convert = abies_setting("FORT_CONVERT");
  const int64_t length = convert ? (int64_t)strlen(convert) : 0;
  swaps_by_default =
      abies_is_word(convert, length, "SWAP") || abies_is_word(convert, length, "BIG_ENDIAN");
  is_utf8_by_default = abies_integer_setting("DEFAULT_UTF8", 0) == 1;
  truncates_streams = abies_integer_setting("FORT_TRUNCATE_STREAM", 1) != 0;
  /* A host may write between calls, and may end with no exit handlers or never. */
  buffers_output = abies_integer_setting("ABIES_BUFFER_OUTPUT", abies_main_is_fortran()) != 0;
  connect_standard_units();
  abies_set_io_hooks(&hooks);
  atexit(at_exit_or_unloading);
}

static void lock_table(void) {
  static abies_once_flag once = ABIES_ONCE_INIT;
  abies_once(&once, initialize);
  abies_lock(&table_lock);
}

abies_unit *abies_find_unit(int32_t number, bool create) {
  lock_table();
  abies_unit *unit = look_up(number, create);
  abies_unlock(&table_lock);
  return unit;
}

static bool is_same_file(const abies_unit *unit, const char *path, const abies_file_facts *facts) {
  if (!unit->path)
    return false;
  if (facts->inode && unit->identity.inode)
    return facts->inode == unit->identity.inode && facts->device == unit->identity.device;
  return strcmp(unit->path, path) == 0;
}

abies_file_users abies_find_file_users(const char *path, const abies_unit *asker) {
  abies_file_facts facts;
  abies_os_describe_path(path, &facts);
  abies_file_users users = {NULL, NULL, false};
  lock_table();
  for (abies_unit *unit = all_units; unit; unit = unit->next) {
    if (!is_same_file(unit, path, &facts))
      continue;
    users.includes_asker |= unit == asker;
    users.any = unit;
    if (unit->is_writer)
      users.writer = unit;
  }
  abies_unlock(&table_lock);
  return users;
}

abies_unit *abies_new_unit(void) {
  lock_table();
  abies_unit *unit = free_new_units ? free_new_units : look_up(next_new_unit--, true);
  free_new_units = unit->next_free;
  unit->next_free = NULL;
  unit->is_taken = true;
  abies_unlock(&table_lock);
  return unit;
}

void abies_name_unit(abies_unit *unit, char *path, bool is_taken) {
  abies_file_facts identity = {-1, 0, 0};
  if (path)
    abies_os_describe(unit->connection.file.fd, &identity);
  if (path && !identity.inode)
    abies_os_describe_path(path, &identity);
  lock_table();
  free(unit->path);
  unit->path = path;
  unit->identity = identity;
  unit->is_writer = unit->connection.may_write;
  if (unit->number < 0 && unit->is_taken && !is_taken) {
    unit->next_free = free_new_units;
    free_new_units = unit;
  }
  unit->is_taken = is_taken;
  abies_unlock(&table_lock);
}

void abies_connect(abies_unit *unit, int fd, int flags) {
  abies_file_facts facts;
  abies_os_describe(fd, &facts);
  unit->connection = (abies_connection){
      .is_open = true,
      .may_read = flags & ABIES_OS_READ,
      .may_write = flags & ABIES_OS_WRITE,
      .is_utf8 = is_utf8_by_default,
      .swaps_bytes = swaps_by_default,
      .is_unbuffered = !buffers_output || (facts.size < 0 && abies_os_is_terminal(fd)),
      .line_end = '\n',
      .form = ABIES_FORM_UNDECIDED,
      .record.number = 1};
  abies_file_attach(&unit->connection.file, fd, facts.size, 0);
}

int abies_disconnect(abies_unit *unit, bool remove_file) {
  abies_connection *connection = &unit->connection;
  const int settle_error = abies_settle(connection);
  int error = abies_file_close(&connection->file);
  if (remove_file && unit->path)
    error = abies_os_remove(unit->path);
  free(connection->record.data);
  *connection = (abies_connection){.is_open = false};
  return settle_error ? settle_error : error;
}

static int write_record(abies_connection *connection, bool with_newline) {
  abies_record *record = &connection->record;
  int64_t length = record->length;
  if (connection->access == ABIES_DIRECT) {
    abies_pad_text(record->data, 1, length, connection->record_length);
    length = connection->record_length;
  } else {
    record->data[length] = connection->line_end;
    length += with_newline;
    connection->ends_here = connection->access != ABIES_STREAM || truncates_streams;
  }
  const int64_t offset = connection->offset;
  connection->offset += length;
  connection->state = ABIES_BETWEEN_RECORDS;
  ++record->number;
  return abies_file_write(&connection->file, offset, record->data, (size_t)length);
}

int abies_end_output_record(abies_connection *connection) { return write_record(connection, true); }

int abies_settle(abies_connection *connection) {
  int error = 0;
  if (connection->state == ABIES_WRITING) {
    /* A stream, and a prompt on a standard stream, end just as they were written. */
    error = write_record(connection, connection->access != ABIES_STREAM && connection->file.fd > 2);
  } else if (connection->state == ABIES_READING) {
    connection->offset = connection->next_offset;
    connection->state = ABIES_BETWEEN_RECORDS;
    ++connection->record.number;
  }
  if (!error && connection->ends_here)
    error = abies_file_truncate(&connection->file, connection->offset);
  connection->ends_here = false;
  return error;
}

int abies_publish(abies_connection *connection) {
  const int error = flush(connection);
  if (error || !connection->ends_here || connection->access != ABIES_SEQUENTIAL)
    return error;
  return abies_file_truncate(&connection->file, connection->offset);
}

int abies_follow_c_output(abies_connection *connection) {
  if (connection->file.fd != 1 || !(connection->is_unbuffered || abies_os_c_output_is_pending()))
    return 0;
  const int error = flush(connection);
  fflush(stdout);
  return error;
}

int64_t abies_stream_offset(const abies_connection *connection) {
  const abies_record *record = &connection->record;
  if (connection->state == ABIES_BETWEEN_RECORDS)
    return connection->offset;
  const bool beyond = connection->state == ABIES_READING && record->position > record->length;
  return connection->offset + (beyond ? record->length : record->position);
}

int abies_reposition(abies_connection *connection, int64_t offset) {
  int error = 0;
  if (connection->state == ABIES_WRITING && offset == abies_stream_offset(connection))
    return 0;
  /* Going back after output ends the file there. */
  if (offset < connection->offset)
    error = abies_settle(connection);
  else if (connection->state == ABIES_WRITING)
    error = write_record(connection, false);
  connection->state = ABIES_BETWEEN_RECORDS;
  connection->ends_here = connection->after_endfile = false;
  connection->position = ABIES_MOVED;
  connection->offset = offset;
  return error;
}
