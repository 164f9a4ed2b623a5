/* The specifiers of data transfer statements, OPEN and CLOSE. A data transfer acts on one at once;
   the other two collect them, and act when they have them all. */
#include "io/specifiers.h"

#include "io/text.h"

enum { MAX_WORDS = 7 };

typedef struct keyword {
  const char *name;
  const char *words[MAX_WORDS];
} keyword;

static const keyword keywords[ABIES_SPECIFIER_COUNT] = {
    [ABIES_SPECIFIER_BLANK] = {"BLANK", {"NULL", "ZERO"}},
    [ABIES_SPECIFIER_DECIMAL] = {"DECIMAL", {"POINT", "COMMA"}},
    [ABIES_SPECIFIER_DELIM] = {"DELIM", {"NONE", "APOSTROPHE", "QUOTE"}},
    [ABIES_SPECIFIER_PAD] = {"PAD", {"NO", "YES"}},
    [ABIES_SPECIFIER_ROUND] = {"ROUND",
                               {"NEAREST", "UP", "DOWN", "ZERO", "COMPATIBLE",
                                "PROCESSOR_DEFINED"}},
    [ABIES_SPECIFIER_SIGN] = {"SIGN", {"SUPPRESS", "PLUS", "PROCESSOR_DEFINED"}},
    [ABIES_SPECIFIER_ENCODING] = {"ENCODING", {"DEFAULT", "UTF-8"}},
    [ABIES_SPECIFIER_ACCESS] = {"ACCESS", {"SEQUENTIAL", "DIRECT", "STREAM", "APPEND"}},
    [ABIES_SPECIFIER_ACTION] = {"ACTION", {"READ", "WRITE", "READWRITE"}},
    [ABIES_SPECIFIER_ASYNCHRONOUS] = {"ASYNCHRONOUS", {"NO", "YES"}},
    [ABIES_SPECIFIER_CONVERT] = {"CONVERT",
                                 {"UNKNOWN", "NATIVE", "LITTLE_ENDIAN", "BIG_ENDIAN", "SWAP"}},
    [ABIES_SPECIFIER_FORM] = {"FORM", {"FORMATTED", "UNFORMATTED", "BINARY"}},
    [ABIES_SPECIFIER_POSITION] = {"POSITION", {"ASIS", "REWIND", "APPEND"}},
    [ABIES_SPECIFIER_STATUS] = {"STATUS",
                                {"OLD", "NEW", "SCRATCH", "REPLACE", "UNKNOWN", "KEEP", "DELETE"}}};

const char *abies_specifier_word(enum abies_specifier specifier, int choice) {
  return keywords[specifier].words[choice];
}

void abies_set_mode(abies_modes *modes, enum abies_specifier specifier, int choice) {
  if (specifier == ABIES_SPECIFIER_BLANK)
    modes->blank_zero = choice;
  else if (specifier == ABIES_SPECIFIER_DECIMAL)
    modes->decimal_comma = choice;
  else if (specifier == ABIES_SPECIFIER_DELIM)
    modes->delimiter = "\0'\""[choice];
  else if (specifier == ABIES_SPECIFIER_PAD)
    modes->no_padding = choice == ABIES_NO;
  else if (specifier == ABIES_SPECIFIER_ROUND)
    modes->rounding =
        choice > ABIES_ROUND_COMPATIBLE ? ABIES_ROUND_NEAREST : (enum abies_rounding)choice;
  else if (specifier == ABIES_SPECIFIER_SIGN)
    modes->sign_plus = choice == 1;
}

static bool fail_keyword(abies_io *io, const char *name, const char *text, int64_t length) {
  return abies_io_fail(io, ABIES_IOSTAT_KEYWORD, "Invalid %s='%.*s'", name,
                       length < 100 ? (int)length : 100, text);
}

/* Returns ABIES_ABSENT on error. */
static int choose(abies_io *io, const keyword *keyword, const char *text, int64_t length) {
  const int64_t trimmed = abies_length_trimmed(text, length);
  for (int i = 0; i < MAX_WORDS && keyword->words[i]; ++i)
    if (abies_is_word(text, trimmed, keyword->words[i]))
      return i;
  fail_keyword(io, keyword->name, text, length);
  return ABIES_ABSENT;
}

static bool set(abies_io *io, enum abies_specifier specifier, const char *text, int64_t length) {
  const int choice = choose(io, &keywords[specifier], text, length);
  io->request.choice[specifier] = (int8_t)choice;
  if (choice != ABIES_ABSENT)
    abies_set_mode(&io->modes, specifier, choice);
  return abies_io_result(io);
}

bool _FortranAioSetAccess(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_ACCESS, text, length);
}

bool _FortranAioSetAction(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_ACTION, text, length);
}

bool _FortranAioSetBlank(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_BLANK, text, length);
}

bool _FortranAioSetConvert(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_CONVERT, text, length);
}

bool _FortranAioSetDecimal(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_DECIMAL, text, length);
}

bool _FortranAioSetDelim(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_DELIM, text, length);
}

bool _FortranAioSetEncoding(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_ENCODING, text, length);
}

bool _FortranAioSetForm(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_FORM, text, length);
}

bool _FortranAioSetPad(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_PAD, text, length);
}

bool _FortranAioSetPosition(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_POSITION, text, length);
}

bool _FortranAioSetRound(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_ROUND, text, length);
}

bool _FortranAioSetSign(abies_io *io, const char *text, int64_t length) {
  return set(io, ABIES_SPECIFIER_SIGN, text, length);
}

bool _FortranAioSetStatus(abies_io *io, const char *text, int64_t length) {
  if (set(io, ABIES_SPECIFIER_STATUS, text, length) &&
      io->flags.is_close != (io->request.choice[ABIES_SPECIFIER_STATUS] >= ABIES_STATUS_KEEP))
    fail_keyword(io, "STATUS", text, length);
  return abies_io_result(io);
}

/* Every transfer is over when its statement ends, which is one way to be asynchronous. */
bool _FortranAioSetAsynchronous(abies_io *io, const char *text, int64_t length) {
  if (set(io, ABIES_SPECIFIER_ASYNCHRONOUS, text, length) && io->style &&
      io->request.choice[ABIES_SPECIFIER_ASYNCHRONOUS] == ABIES_YES &&
      !(io->unit && io->unit->connection.is_asynchronous))
    abies_io_fail(io, ABIES_IOSTAT_BAD_ASYNCHRONOUS,
                  "READ/WRITE(ASYNCHRONOUS='YES') on unit without OPEN(ASYNCHRONOUS='YES')");
  return abies_io_result(io);
}

int32_t _FortranAioGetAsynchronousId(abies_io *io) {
  if (!abies_io_is_connected(io))
    return 0;
  int32_t *id = &io->unit->connection.last_asynchronous_id;
  return *id < INT32_MAX ? ++*id : *id;
}

bool _FortranAioSetCarriagecontrol(abies_io *io, const char *text, int64_t length) {
  static const keyword control = {"CARRIAGECONTROL", {"LIST", "FORTRAN", "NONE"}};
  if (choose(io, &control, text, length) > 0)
    abies_io_fail(io, ABIES_IOSTAT_KEYWORD, "Only CARRIAGECONTROL='LIST' is supported");
  return abies_io_result(io);
}

bool _FortranAioSetAdvance(abies_io *io, const char *text, int64_t length) {
  static const keyword advance = {"ADVANCE", {"NO", "YES"}};
  if (choose(io, &advance, text, length) == ABIES_NO) {
    io->flags.is_non_advancing = true;
    if (!io->parent && io->unit && io->unit->connection.access == ABIES_DIRECT)
      abies_io_fail(io, ABIES_IOSTAT_GENERIC, "Non-advancing I/O attempted on direct access file");
  }
  return abies_io_result(io);
}

static bool may_position(abies_io *io, const char *name, enum abies_access access, int64_t value) {
  if (io->status != 0)
    return false;
  if (io->parent)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_ON_CHILD_UNIT, "%s= specifier on child I/O", name);
  if (!io->unit || io->unit->connection.access != access)
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "%s= may not appear unless ACCESS='%s'", name,
                         abies_specifier_word(ABIES_SPECIFIER_ACCESS, (int)access));
  const int64_t unit = access == ABIES_DIRECT ? io->unit->connection.record_length : 1;
  return (value >= 1 && value <= INT64_MAX / 2 / unit) ||
         abies_io_fail(io, ABIES_IOSTAT_GENERIC, "%s=%lld is invalid", name, (long long)value);
}

bool _FortranAioSetPos(abies_io *io, int64_t position) {
  if (may_position(io, "POS", ABIES_STREAM, position))
    abies_io_check(io, abies_reposition(&io->unit->connection, position - 1));
  return abies_io_result(io);
}

bool _FortranAioSetRec(abies_io *io, int64_t number) {
  if (may_position(io, "REC", ABIES_DIRECT, number)) {
    abies_connection *connection = &io->unit->connection;
    connection->offset = (number - 1) * connection->record_length;
    connection->record.number = number;
    io->flags.has_record_number = true;
  }
  return abies_io_result(io);
}

bool _FortranAioSetRecl(abies_io *io, int64_t length) {
  io->request.record_length = length;
  if (length <= 0)
    abies_io_fail(io, ABIES_IOSTAT_GENERIC, "RECL= must be greater than zero");
  return abies_io_result(io);
}

void abies_request_path(abies_io *io, const char *path, int64_t length) {
  const size_t trimmed = (size_t)abies_length_trimmed(path, length > 0 ? length : 0);
  char *copy = abies_io_grow(io, &io->scratch, trimmed + 1);
  if (trimmed > 0)
    memcpy(copy, path, trimmed);
  copy[trimmed] = 0;
  io->request.has_path = true;
}

bool _FortranAioSetFile(abies_io *io, const char *path, int64_t length) {
  abies_request_path(io, path, length);
  return abies_io_result(io);
}
