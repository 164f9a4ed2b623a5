/* OPEN and CLOSE. */
#include "io/connect.h"
#include "io/specifiers.h"

#include <string.h>

static int choice(const abies_io *io, enum abies_specifier specifier, int otherwise) {
  const int chosen = io->request.choice[specifier];
  return chosen == ABIES_ABSENT ? otherwise : chosen;
}

static bool refuse(abies_io *io, const char *reason) {
  return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "%s", reason);
}

/* Rewrites two old extensions in standard terms. */
static void translate_extensions(int8_t *choices) {
  if (choices[ABIES_SPECIFIER_ACCESS] == ABIES_ACCESS_APPEND) {
    choices[ABIES_SPECIFIER_ACCESS] = ABIES_SEQUENTIAL;
    choices[ABIES_SPECIFIER_POSITION] = ABIES_APPEND;
  }
  if (choices[ABIES_SPECIFIER_FORM] == ABIES_FORM_BINARY) {
    choices[ABIES_SPECIFIER_FORM] = ABIES_UNFORMATTED;
    choices[ABIES_SPECIFIER_ACCESS] = ABIES_STREAM;
  }
}

static int requested_access(const abies_io *io) {
  static const int flags[] = {ABIES_OS_READ, ABIES_OS_WRITE, ABIES_OS_READ | ABIES_OS_WRITE, 0};
  return flags[choice(io, ABIES_SPECIFIER_ACTION, 3)];
}

static bool check_agreement(abies_io *io, int access, int form) {
  if (access == ABIES_DIRECT && io->request.choice[ABIES_SPECIFIER_POSITION] != ABIES_ABSENT)
    return refuse(io, "POSITION= may not be set with ACCESS='DIRECT'");
  for (int i = 0; form == ABIES_UNFORMATTED && i <= ABIES_SPECIFIER_ENCODING; ++i)
    if (io->request.choice[i] != ABIES_ABSENT)
      return refuse(io, "FORM='UNFORMATTED' is not allowed with OPEN specifiers that apply only to "
                        "formatted units");
  return true;
}

static bool check_reopening(abies_io *io) {
  const abies_connection *connection = &io->unit->connection;
  const int status = choice(io, ABIES_SPECIFIER_STATUS, ABIES_STATUS_OLD);
  const int access =
      (connection->may_read ? ABIES_OS_READ : 0) | (connection->may_write ? ABIES_OS_WRITE : 0);
  const int form = choice(io, ABIES_SPECIFIER_FORM, (int)connection->form);
  if (status != ABIES_STATUS_OLD && status != ABIES_STATUS_UNKNOWN)
    return refuse(
        io, "OPEN statement for connected unit may not have explicit STATUS= other than 'OLD'");
  if (choice(io, ABIES_SPECIFIER_ACCESS, (int)connection->access) != (int)connection->access)
    return refuse(io, "ACCESS= may not be changed on an open unit");
  if (form != (int)connection->form && connection->form != ABIES_FORM_UNDECIDED)
    return refuse(io, "FORM= may not be changed on an open unit");
  if (requested_access(io) && requested_access(io) != access)
    return refuse(io, "ACTION= may not be changed on an open unit");
  if (io->request.record_length && connection->record_length &&
      io->request.record_length != connection->record_length)
    return refuse(io, "RECL= may not be changed for an open unit");
  return check_agreement(io, (int)connection->access, form);
}

static bool check_file_name(abies_io *io, int status) {
  const bool has_path = io->request.has_path;
  if (status == ABIES_STATUS_SCRATCH)
    return !has_path || !*io->scratch.data ||
           refuse(io, "FILE= may not appear on OPEN with STATUS='SCRATCH'");
  if (!has_path && io->request.is_new_unit)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_NEW_UNIT,
                         "NEWUNIT= without FILE= or STATUS='SCRATCH'");
  if (!has_path && (status == ABIES_STATUS_NEW || status == ABIES_STATUS_REPLACE))
    return refuse(io, "FILE= required on OPEN with STATUS='NEW' or 'REPLACE'");
  return true;
}

/* `writer` is the unit that may write the file already, if any. Nothing is touched until all is
 * checked. */
static bool open_file(abies_io *io, abies_unit *writer) {
  static const int creation[] = {[ABIES_STATUS_NEW] = ABIES_OS_CREATE | ABIES_OS_EXCLUSIVE,
                                 [ABIES_STATUS_REPLACE] = ABIES_OS_CREATE | ABIES_OS_TRUNCATE,
                                 [ABIES_STATUS_UNKNOWN] = ABIES_OS_CREATE};
  const int status = choice(io, ABIES_SPECIFIER_STATUS, ABIES_STATUS_UNKNOWN);
  const int access = choice(io, ABIES_SPECIFIER_ACCESS, ABIES_SEQUENTIAL);
  const int form = choice(io, ABIES_SPECIFIER_FORM,
                          access == ABIES_SEQUENTIAL ? ABIES_FORMATTED : ABIES_UNFORMATTED);
  char default_path[ABIES_DEFAULT_PATH_BYTES];
  abies_default_path(default_path, io->unit_number);
  const char *path = io->request.has_path ? io->scratch.data : default_path;
  if (!check_file_name(io, status) || !check_agreement(io, access, form))
    return false;
  if (access == ABIES_DIRECT && !io->request.record_length)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_RECL,
                         "OPEN(UNIT=%d,ACCESS='DIRECT'): record length is not known",
                         (int)io->unit_number);
  abies_file_facts facts; /* a device such as /dev/null may serve many units */
  int rights = requested_access(io);
  if (writer && (abies_os_describe_path(path, &facts) != 0 || facts.size >= 0)) {
    /* Two units that wrote would overwrite each other's records, so the second only reads. */
    if (rights & ABIES_OS_WRITE || status == ABIES_STATUS_NEW || status == ABIES_STATUS_REPLACE)
      return abies_io_fail(io, ABIES_IOSTAT_ALREADY_CONNECTED,
                           "OPEN(UNIT=%d,FILE='%s'): file is already connected to unit %d",
                           (int)io->unit_number, path, (int)writer->number);
    rights = ABIES_OS_READ;
    abies_flush_unit_if_idle(writer);
  }

  abies_connection *connection = &io->unit->connection;
  if (connection->is_open && !abies_io_check(io, abies_disconnect(io->unit, false)))
    return false;
  if (!abies_connect_file(io, status == ABIES_STATUS_SCRATCH ? NULL : path, rights,
                          creation[status]))
    return false;
  connection->access = (enum abies_access)access;
  connection->form = (enum abies_form)form;
  return true;
}

static void apply_specifiers(abies_io *io) {
  abies_connection *connection = &io->unit->connection;
  for (int i = 0; i < ABIES_SPECIFIER_COUNT; ++i)
    if (io->request.choice[i] != ABIES_ABSENT)
      abies_set_mode(&connection->modes, (enum abies_specifier)i, io->request.choice[i]);
  connection->form = (enum abies_form)choice(io, ABIES_SPECIFIER_FORM, (int)connection->form);
  connection->is_utf8 = choice(io, ABIES_SPECIFIER_ENCODING, connection->is_utf8);
  connection->is_asynchronous =
      choice(io, ABIES_SPECIFIER_ASYNCHRONOUS, connection->is_asynchronous);
  const int convert = choice(io, ABIES_SPECIFIER_CONVERT, ABIES_CONVERT_UNKNOWN);
  if (convert != ABIES_CONVERT_UNKNOWN)
    connection->swaps_bytes = convert > ABIES_CONVERT_LITTLE_ENDIAN;
  if (io->request.record_length && connection->access != ABIES_STREAM)
    connection->record_length = io->request.record_length;

  const int position = choice(io, ABIES_SPECIFIER_POSITION, ABIES_AS_IS);
  if (position == ABIES_AS_IS)
    return;
  if (connection->file.seekable && abies_io_check(io, abies_settle(connection)))
    abies_reposition(connection, position == ABIES_APPEND ? connection->file.size : 0);
  connection->position = (enum abies_position)position;
}

static void complete_open(abies_io *io) {
  if (io->status == 0) {
    translate_extensions(io->request.choice);
    abies_file_users users = {NULL, NULL, false};
    if (io->request.has_path)
      users = abies_find_file_users(io->scratch.data, io->unit);
    const bool is_scratch = io->request.choice[ABIES_SPECIFIER_STATUS] == ABIES_STATUS_SCRATCH;
    const bool is_same_file = io->request.has_path ? users.includes_asker : !is_scratch;
    if (abies_io_is_connected(io) && is_same_file ? check_reopening(io)
                                                  : open_file(io, users.writer))
      apply_specifiers(io);
  }
  if (io->flags.holds_lock && !abies_io_is_connected(io))
    abies_name_unit(io->unit, NULL, false);
}

static abies_io *with_request(abies_io *io, void (*complete)(abies_io *)) {
  io->request = (abies_file_request){.has_path = false};
  memset(io->request.choice, ABIES_ABSENT, sizeof io->request.choice);
  io->complete = complete;
  return io;
}

abies_io *_FortranAioBeginOpenUnit(int32_t unit, const char *file, int32_t line) {
  return with_request(abies_io_begin_on_unit(unit, true, file, line), complete_open);
}

abies_io *_FortranAioBeginOpenNewUnit(const char *file, int32_t line) {
  abies_io *io = with_request(abies_io_begin(file, line), complete_open);
  io->request.is_new_unit = true;
  abies_io_lock(io, abies_new_unit());
  return io;
}

bool _FortranAioGetNewUnit(abies_io *io, void *variable, int32_t kind) {
  if (!abies_integer_fits(io->unit_number, kind))
    abies_io_fail(io, ABIES_IOSTAT_UNIT_OVERFLOW, "NEWUNIT= value %d overflows INTEGER(%d)",
                  (int)io->unit_number, (int)kind);
  abies_io_complete(io);
  if (io->status == 0)
    abies_store_integer(variable, kind, io->unit_number);
  return abies_io_result(io);
}

static void complete_close(abies_io *io) {
  if (io->status != 0 || !abies_io_is_connected(io))
    return;
  const bool remove_file = io->request.choice[ABIES_SPECIFIER_STATUS] == ABIES_STATUS_DELETE;
  abies_io_check(io, abies_disconnect(io->unit, remove_file));
  abies_name_unit(io->unit, NULL, false);
}

abies_io *_FortranAioBeginClose(int32_t unit, const char *file, int32_t line) {
  abies_io *io = with_request(abies_io_begin_on_unit(unit, false, file, line), complete_close);
  io->flags.is_close = true;
  return io;
}
