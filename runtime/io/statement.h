/* An I/O statement in progress. Compiled code begins one, sets its specifiers, passes its items one
   by one and ends it; the pointer that it carries between those calls is an `abies_io`.

   Faults are only noted where they are found. Each entry point returns through abies_io_result,
   which alone decides whether a fault goes back to the program or stops it. */
#ifndef ABIES_IO_STATEMENT_H
#define ABIES_IO_STATEMENT_H

#include "core/descriptor.h"
#include "core/error.h"
#include "io/format.h"
#include "io/status.h"
#include "io/unit.h"

typedef struct abies_io abies_io;

/* A scalar of intrinsic type. Unformatted I/O also takes a contiguous run of them. */
typedef struct abies_item {
  void *address;
  int64_t bytes;
  enum abies_category category;
  int kind;
} abies_item;

/* How a data transfer statement moves its items. A program links only the styles that it uses. */
typedef struct abies_style {
  bool is_input;
  enum abies_form form;
  bool is_list_directed;
  bool (*start)(abies_io *io); /* once the specifiers are known */
  bool (*transfer)(abies_io *io, const abies_item *item);
  void (*finish)(abies_io *io);
} abies_style;

/* The specifiers whose value is one of a few words. */
enum abies_specifier {
  ABIES_SPECIFIER_BLANK,
  ABIES_SPECIFIER_DECIMAL,
  ABIES_SPECIFIER_DELIM,
  ABIES_SPECIFIER_PAD,
  ABIES_SPECIFIER_ROUND,
  ABIES_SPECIFIER_SIGN,
  ABIES_SPECIFIER_ENCODING, /* the last of those that apply only to formatted I/O */
  ABIES_SPECIFIER_ACCESS,
  ABIES_SPECIFIER_ACTION,
  ABIES_SPECIFIER_ASYNCHRONOUS,
  ABIES_SPECIFIER_CONVERT,
  ABIES_SPECIFIER_FORM,
  ABIES_SPECIFIER_POSITION,
  ABIES_SPECIFIER_STATUS,
  ABIES_SPECIFIER_COUNT
};

typedef struct abies_internal_unit {
  abies_record record;
  char *element; /* the current record in the program's variable */
  int64_t record_count, record_length;
  int kind;
  abies_cursor cursor;
  abies_dim dim[ABIES_MAX_RANK];
} abies_internal_unit;

typedef struct abies_format_state {
  abies_format *format;
  abies_edit *next;
  const abies_edit *current;
  int32_t repeats_left;
} abies_format_state;

enum abies_value_form {
  ABIES_NULL_VALUE,
  ABIES_PLAIN_VALUE,  /* in the record, from `begin` to `end` */
  ABIES_QUOTED_VALUE, /* `end` four-byte characters in the scratch buffer */
  ABIES_COMPLEX_VALUE /* in the scratch buffer; the imaginary part is from `begin` to `end` */
};

typedef struct abies_list_state {
  /* Input: the last value, and how many more items it serves. */
  enum abies_value_form form;
  int64_t begin, end;
  int64_t repeats_left;
  bool after_value; /* so the next comma is a separator, not a null value */
  /* Output. */
  bool after_undelimited_text;
  const struct abies_namelist *namelist; /* also set in the children of a namelist statement */
} abies_list_state;

/* The specifiers of OPEN, CLOSE and INQUIRE. */
typedef struct abies_file_request {
  int8_t choice[ABIES_SPECIFIER_COUNT]; /* an index among the words, or ABIES_ABSENT */
  bool has_path;                        /* which is in the scratch buffer */
  bool is_new_unit;
  int64_t record_length;
} abies_file_request;

typedef struct abies_buffer {
  char *data;
  size_t capacity;
} abies_buffer;

/* What every statement starts with cleared. */
typedef struct abies_io_flags {
  bool handles_error, handles_end, handles_eor;
  bool holds_lock;
  bool is_guarded;
  bool is_close;
  bool is_started;
  bool is_non_advancing;
  bool has_record_number;
  bool is_exhausted;  /* list-directed input has no more values for these items */
  bool in_defined_io; /* a statement on its unit is now its child */
} abies_io_flags;

struct abies_io {
  int32_t status;
  abies_io_flags flags;
  const char *source_file;
  int32_t source_line;
  int32_t unit_number;
  /* The work left after the last item or specifier. Null once it is done. */
  void (*complete)(abies_io *io);

  abies_unit *unit;              /* null if internal or unknown */
  abies_internal_unit *internal; /* null if external */
  abies_io *parent;              /* of a child data transfer, which shares the parent's record */

  const abies_style *style; /* null unless it transfers data */
  abies_record *record;
  abies_modes modes;
  int64_t size; /* for SIZE= and IOLENGTH= */
  abies_list_state list;
  abies_format_state format;
  abies_file_request request;
  abies_internal_unit own_internal;
  char message[256];

  /* A thread keeps one statement for each depth of nesting, and these last from use to use. */
  struct abies_io_thread *thread;
  abies_io *outer, *inner;
  abies_unit *last_unit;
  abies_buffer scratch, narrow_record;
  abies_format_cache formats;
};

/* The unit number that defined I/O gets for an internal unit. NEWUNIT= never gets this far. */
enum { ABIES_INTERNAL_UNIT_NUMBER = -32768 };

abies_io *abies_io_begin(const char *source_file, int32_t source_line);
/* Locks the unit, unless an outer statement of this thread has; then it returns that statement. */
abies_io *abies_io_lock(abies_io *io, abies_unit *unit);
/* The same by number. `io->unit` stays null if the unit was never used and `create` is false. */
abies_io *abies_io_attach(abies_io *io, int32_t number, bool create);
/* Begins a statement that cannot run inside another on the same unit. */
abies_io *abies_io_begin_on_unit(int32_t number, bool create, const char *source_file,
                                 int32_t source_line);
/* Fails because `holder`, an outer statement, is using the unit. */
bool abies_io_fail_nested(abies_io *io, const abies_io *holder);
/* The innermost statement of this thread that is using the unit, or null. */
abies_io *abies_io_holder(const abies_unit *unit);
void abies_io_complete(abies_io *io);
void _FortranAioGetIoMsg(abies_io *io, char *message, int64_t length);
int32_t _FortranAioEndIoStatement(abies_io *io);

static inline bool abies_io_is_connected(const abies_io *io) {
  return io->unit && io->unit->connection.is_open;
}

/* Opens "fort.N" for a unit that is used without OPEN. */
bool abies_io_connect_by_default(abies_io *io, bool for_output);

/* These note a condition and return false. The first error stays, and outranks an end. */
bool abies_io_fail(abies_io *io, int32_t status, const char *format, ...) ABIES_PRINTF(3, 4);
bool abies_io_fail_system(abies_io *io, int error);
bool abies_io_fail_end(abies_io *io);
/* Stops the program unless it handles the condition. */
bool abies_io_raise(abies_io *io);

/* Takes zero or an errno value. */
static inline bool abies_io_check(abies_io *io, int error) {
  return error == 0 || abies_io_fail_system(io, error);
}

static inline bool abies_io_result(abies_io *io) { return io->status == 0 || abies_io_raise(io); }

/* Whether a data transfer statement can take an item. */
static inline bool abies_io_ready(abies_io *io) {
  if (io->status != 0 || io->flags.is_started)
    return io->status == 0;
  io->flags.is_started = true;
  return io->style->start(io);
}

/* Makes the buffer at least `bytes` long, keeping its contents. */
char *abies_io_grow(abies_io *io, abies_buffer *buffer, size_t bytes);

static inline char abies_decimal_mark(const abies_io *io) {
  return io->modes.decimal_comma ? ',' : '.';
}

static inline char abies_separator(const abies_io *io) {
  return io->modes.decimal_comma ? ';' : ',';
}

#endif
