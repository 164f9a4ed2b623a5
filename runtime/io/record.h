/* Formatted records, seen alike in files and in internal units: bytes, with a position among them.
   An internal unit of a wider kind is edited through a copy that has one byte for each character.
 */
#ifndef ABIES_IO_RECORD_H
#define ABIES_IO_RECORD_H

#include "io/statement.h"

/* The `start` and `finish` of the formatted styles. */
bool abies_start_records(abies_io *io);
void abies_finish_records(abies_io *io);
/* Ends the current record and starts the next. */
bool abies_next_record(abies_io *io);

/* The two sources of records. */
bool abies_internal_start_record(abies_io *io);
bool abies_internal_end_record(abies_io *io);
bool abies_internal_fail_overrun(abies_io *io);
bool abies_external_start_record(abies_io *io);
bool abies_external_end_record(abies_io *io);
bool abies_external_make_room(abies_io *io, int64_t length);
/* Leaves the record open for the next statement. */
bool abies_external_pause_record(abies_io *io);
/* Checks that a statement of either form may transfer data on the unit as it stands. */
bool abies_external_prepare(abies_io *io);

char *abies_reserve_slowly(abies_io *io, int64_t count);

/* Moves past `count` characters of output, and returns them to be filled in, or null on error. */
static inline char *abies_reserve(abies_io *io, int64_t count) {
  abies_record *record = io->record;
  const int64_t position = record->position;
  if (position != record->length || position + count > record->room || !record->data)
    return abies_reserve_slowly(io, count);
  record->length = record->position = position + count;
  return record->data + position;
}

/* Writes bytes as they are. */
bool abies_emit(abies_io *io, const char *text, int64_t length);
bool abies_emit_repeated(abies_io *io, char c, int64_t count);
/* Writes characters of any kind in the unit's encoding. */
bool abies_emit_characters(abies_io *io, const void *text, int kind, int64_t length);

/* Whether each byte of the input record is one character. */
static inline bool abies_record_is_plain(const abies_io *io) {
  return io->internal ? io->internal->kind == 1 : !io->unit->connection.is_utf8;
}

/* Decodes the input character at `*position`, which is within the record, and moves past it. */
bool abies_decode_character(abies_io *io, int64_t *position, uint32_t *c);

#endif
