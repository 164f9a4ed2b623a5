/* INQUIRE by unit, by file and by output list. */
#include "io/specifiers.h"
#include "io/text.h"

#include <string.h>

/* Compiled code names a specifier by its letters, as a number in base 26 after a leading one. */
static bool is(int64_t key, const char *name) {
  uint64_t number = 1;
  for (; *name; ++name)
    number = 26 * number + (uint64_t)(*name - 'A');
  return number == (uint64_t)key;
}

static const char *yes_if(bool condition) { return condition ? "YES" : "NO"; }

static const char *position_of(const abies_connection *connection) {
  if (connection->access == ABIES_DIRECT)
    return "UNDEFINED";
  if (connection->position != ABIES_MOVED)
    return abies_specifier_word(ABIES_SPECIFIER_POSITION, (int)connection->position);
  const int64_t offset = abies_stream_offset(connection);
  if (offset == connection->file.size)
    return "APPEND";
  return offset == 0 && connection->file.seekable ? "REWIND" : "ASIS";
}

/* Null if the key is not one of those that apply only to formatted I/O. */
static const char *formatting_answer(const abies_connection *connection, int64_t key) {
  const abies_modes *modes = &connection->modes;
  if (is(key, "BLANK"))
    return abies_specifier_word(ABIES_SPECIFIER_BLANK, modes->blank_zero);
  if (is(key, "DECIMAL"))
    return abies_specifier_word(ABIES_SPECIFIER_DECIMAL, modes->decimal_comma);
  if (is(key, "DELIM"))
    return !modes->delimiter ? "NONE" : modes->delimiter == '"' ? "QUOTE" : "APOSTROPHE";
  if (is(key, "ENCODING"))
    return connection->is_utf8 ? "UTF-8" : "ASCII";
  if (is(key, "PAD"))
    return yes_if(!modes->no_padding);
  if (is(key, "ROUND"))
    return abies_specifier_word(ABIES_SPECIFIER_ROUND, (int)modes->rounding);
  if (is(key, "SIGN"))
    return abies_specifier_word(ABIES_SPECIFIER_SIGN, modes->sign_plus);
  return NULL;
}

/* Null leaves the variable as it is. */
static const char *connected_answer(const abies_unit *unit, int64_t key) {
  const abies_connection *connection = &unit->connection;
  const bool has_form = connection->form != ABIES_FORM_UNDECIDED;
  const char *answer = formatting_answer(connection, key);
  if (answer)
    return connection->form == ABIES_UNFORMATTED ? "UNDEFINED" : answer;
  if (is(key, "ACCESS"))
    return abies_specifier_word(ABIES_SPECIFIER_ACCESS, (int)connection->access);
  if (is(key, "ACTION"))
    return !connection->may_write ? "READ" : connection->may_read ? "READWRITE" : "WRITE";
  if (is(key, "ASYNCHRONOUS"))
    return yes_if(connection->is_asynchronous);
  if (is(key, "CARRIAGECONTROL"))
    return "LIST";
  if (is(key, "CONVERT"))
    return connection->swaps_bytes ? "SWAP" : "NATIVE";
  if (is(key, "FORM"))
    return has_form ? abies_specifier_word(ABIES_SPECIFIER_FORM, (int)connection->form)
                    : "UNDEFINED";
  if (is(key, "FORMATTED") || is(key, "UNFORMATTED"))
    return has_form ? yes_if(is(key, "FORMATTED") == (connection->form == ABIES_FORMATTED))
                    : "UNKNOWN";
  if (is(key, "NAME"))
    return unit->path;
  if (is(key, "POSITION"))
    return position_of(connection);
  if (is(key, "READ"))
    return yes_if(connection->may_read);
  if (is(key, "WRITE"))
    return yes_if(connection->may_write);
  if (is(key, "READWRITE"))
    return yes_if(connection->may_read && connection->may_write);
  if (is(key, "DIRECT"))
    return yes_if(connection->access == ABIES_DIRECT ||
                  (connection->file.seekable && connection->record_length));
  if (is(key, "SEQUENTIAL"))
    return yes_if(connection->access == ABIES_SEQUENTIAL);
  return is(key, "STREAM") ? yes_if(connection->access == ABIES_STREAM) : "UNDEFINED";
}

/* `path` is null in an inquiry by unit. */
static const char *unconnected_answer(const char *path, int64_t key) {
  static const char *const unknown[] = {"DIRECT",     "ENCODING", "FORMATTED",
                                        "SEQUENTIAL", "STREAM",   "UNFORMATTED"};
  for (size_t i = 0; i < sizeof unknown / sizeof *unknown; ++i)
    if (is(key, unknown[i]))
      return "UNKNOWN";
  const int access = (is(key, "READ") || is(key, "READWRITE") ? ABIES_OS_READ : 0) |
                     (is(key, "WRITE") || is(key, "READWRITE") ? ABIES_OS_WRITE : 0);
  if (access)
    return path && abies_os_permits(path, 0) ? yes_if(abies_os_permits(path, access)) : "UNKNOWN";
  return path && is(key, "NAME") ? path : "UNDEFINED";
}

static const char *path_of(const abies_io *io) {
  return io->request.has_path ? io->scratch.data : NULL;
}

bool _FortranAioInquireCharacter(abies_io *io, int64_t key, char *variable, int64_t length) {
  const char *answer = abies_io_is_connected(io) ? connected_answer(io->unit, key)
                                                 : unconnected_answer(path_of(io), key);
  if (answer && io->status == 0)
    abies_assign_text(variable, length, answer);
  return abies_io_result(io);
}

bool _FortranAioInquireLogical(abies_io *io, int64_t key, bool *variable) {
  const bool is_connected = abies_io_is_connected(io);
  const char *path = path_of(io);
  if (is(key, "EXIST"))
    *variable = is_connected || (path ? abies_os_permits(path, 0) : io->unit_number >= 0);
  else if (is(key, "NAMED"))
    *variable = is_connected ? io->unit->path != NULL : path != NULL;
  else
    *variable = is(key, "OPENED") && is_connected;
  return abies_io_result(io);
}

bool _FortranAioInquirePendingId(abies_io *io, int32_t id, bool *variable) {
  (void)id;
  *variable = false;
  return abies_io_result(io);
}

static int64_t size_of(abies_io *io) {
  abies_file_facts facts = {-1, 0, 0};
  if (abies_io_is_connected(io)) {
    abies_file *file = &io->unit->connection.file;
    abies_io_check(io, abies_file_synchronize(file));
    return file->size;
  }
  if (path_of(io))
    abies_os_describe_path(path_of(io), &facts);
  return facts.size;
}

static int64_t integer_answer(abies_io *io, int64_t key) {
  if (is(key, "SIZE"))
    return size_of(io);
  if (!abies_io_is_connected(io))
    return -1;
  const abies_connection *connection = &io->unit->connection;
  if (is(key, "NUMBER"))
    return io->unit->number;
  if (is(key, "NEXTREC"))
    return connection->access == ABIES_DIRECT ? connection->record.number : 0;
  if (is(key, "POS"))
    return abies_stream_offset(connection) + 1;
  if (connection->access == ABIES_STREAM)
    return -2;
  return connection->record_length ? connection->record_length : INT32_MAX;
}

bool _FortranAioInquireInteger64(abies_io *io, int64_t key, void *variable, int32_t kind) {
  const int64_t answer = integer_answer(io, key);
  if (!abies_integer_fits(answer, kind))
    abies_io_fail(io, ABIES_IOSTAT_GENERIC, "INQUIRE result %lld overflows INTEGER(%d)",
                  (long long)answer, (int)kind);
  if (io->status == 0)
    abies_store_integer(variable, kind, answer);
  return abies_io_result(io);
}

abies_io *_FortranAioBeginInquireUnit(int32_t unit, const char *file, int32_t line) {
  abies_io *io = abies_io_begin(file, line);
  io->request.has_path = false;
  const abies_io *holder = abies_io_attach(io, unit, false);
  if (holder && holder->internal)
    abies_io_fail(io, ABIES_IOSTAT_INQUIRE_INTERNAL_UNIT,
                  "INQUIRE of unit created for defined derived type I/O of an internal unit");
  return io;
}

abies_io *_FortranAioBeginInquireFile(const char *path, int64_t length, const char *file,
                                      int32_t line) {
  abies_io *io = abies_io_begin(file, line);
  abies_request_path(io, path, length);
  const abies_file_users users = abies_find_file_users(io->scratch.data, NULL);
  if (users.any)
    abies_io_lock(io, users.writer ? users.writer : users.any);
  return io;
}

static bool count_bytes(abies_io *io, const abies_item *item) {
  io->size += item->bytes;
  return true;
}

abies_io *_FortranAioBeginInquireIoLength(const char *file, int32_t line) {
  static const abies_style style = {.form = ABIES_UNFORMATTED, .transfer = count_bytes};
  abies_io *io = abies_io_begin(file, line);
  io->style = &style;
  io->flags.is_started = true;
  return io;
}

int64_t _FortranAioGetIoLength(abies_io *io) { return io->size; }
