/* External units: what each is connected to, where it stands, and the table that holds them all.
   A function that returns `int` returns zero or an errno value. */
#ifndef ABIES_IO_UNIT_H
#define ABIES_IO_UNIT_H

#include "core/thread.h"
#include "io/file.h"
#include "io/real.h"

enum { ABIES_ERROR_UNIT = 0, ABIES_INPUT_UNIT = 5, ABIES_OUTPUT_UNIT = 6 };

/* These are in the order of their keywords' values. */
enum abies_access { ABIES_SEQUENTIAL, ABIES_DIRECT, ABIES_STREAM };
enum abies_form { ABIES_FORMATTED, ABIES_UNFORMATTED, ABIES_FORM_UNDECIDED };
enum abies_position { ABIES_AS_IS, ABIES_REWIND, ABIES_APPEND, ABIES_MOVED };

/* The changeable modes of formatted I/O. All are zero by default. */
typedef struct abies_modes {
  int32_t scale;
  enum abies_rounding rounding;
  char delimiter;
  bool blank_zero, decimal_comma, sign_plus, no_padding;
} abies_modes;

/* The formatted record being read or written. Positions count from zero. */
typedef struct abies_record {
  char *data;
  int64_t length;   /* on output, as far as it has been written */
  int64_t position; /* may be beyond the length */
  int64_t left_tab;
  int64_t room;    /* how far output can go without a closer look */
  int64_t flushed; /* characters before `data` that non-advancing output has passed on */
  int64_t number;  /* from one */
} abies_record;

enum abies_record_state { ABIES_BETWEEN_RECORDS, ABIES_READING, ABIES_WRITING };

/* The unformatted record being read or written. A sequential one is a chain of subrecords. */
typedef struct abies_binary_record {
  int64_t transferred;
  int64_t start;  /* the offset of the subrecord's header */
  int64_t length; /* of the subrecord, on input */
  bool is_open, continues, is_continuation;
} abies_binary_record;

typedef struct abies_connection {
  bool is_open;
  bool may_read, may_write;
  bool is_utf8, swaps_bytes, is_asynchronous;
  bool is_unbuffered; /* each statement passes its output to the system */
  char line_end;      /* a line feed, unless the file has only carriage returns */
  enum abies_access access;
  enum abies_form form;
  enum abies_position position;
  int64_t record_length; /* RECL=, or zero */
  abies_modes modes;
  int32_t last_asynchronous_id;
  abies_file file;

  int64_t offset; /* of record.data in a formatted file, else of the next byte */
  enum abies_record_state state;
  bool after_endfile;
  bool ends_here;      /* the last statement wrote, so whatever follows `offset` is to go */
  bool is_terminated;  /* the record being read ends with a newline */
  int64_t next_offset; /* of the record after the one being read */
  abies_record record;
  int64_t record_capacity;
  abies_binary_record binary;
} abies_connection;

/* A unit lasts as long as the runtime, so a pointer to one is safe to keep without a lock. */
typedef struct abies_unit {
  int32_t number;
  abies_mutex lock; /* guards `connection`, and is held for a whole statement */
  abies_connection connection;
  /* These change only under both this unit's lock and the table's. */
  char *path;
  abies_file_facts identity;
  bool is_writer;
  bool is_taken; /* NEWUNIT= has given out this number */
  struct abies_unit *next_in_bucket, *next_free, *next;
} abies_unit;

/* Returns null if the unit has never been used and `create` is false. */
abies_unit *abies_find_unit(int32_t number, bool create);

/* The units that are connected to one file. At most one of them may write it. */
typedef struct abies_file_users {
  abies_unit *any, *writer; /* null if there is none */
  bool includes_asker;
} abies_file_users;

abies_file_users abies_find_file_users(const char *path, const abies_unit *asker);

/* Takes a negative number that is not in use. */
abies_unit *abies_new_unit(void);
/* Sets the name, which must come from malloc or be null. Without `is_taken`, NEWUNIT= may give out
   the number again. */
void abies_name_unit(abies_unit *unit, char *path, bool is_taken);

/* Connects the unit for sequential access, at the start of an open file. */
void abies_connect(abies_unit *unit, int fd, int flags);
int abies_disconnect(abies_unit *unit, bool remove_file);

/* Passes on the record being written, with its padding or its newline. */
int abies_end_output_record(abies_connection *connection);
/* Ends a record that non-advancing I/O left unfinished, and cuts the file off after new output. */
int abies_settle(abies_connection *connection);
/* Makes the file what it would be if the program ended now, but for an unfinished record. */
int abies_publish(abies_connection *connection);
/* Before output to standard output: passes on what C code has printed since the last. */
int abies_follow_c_output(abies_connection *connection);
/* The offset of the next character, even within a record. */
int64_t abies_stream_offset(const abies_connection *connection);
/* Moves to a byte offset, as POS= does. */
int abies_reposition(abies_connection *connection, int64_t offset);

/* Flushes every unit that no other thread is reading. Crashes if that fails. */
void abies_flush_units(void);
/* The same for one unit, unless another thread is using it. */
void abies_flush_unit_if_idle(abies_unit *unit);

#endif
