/* What is common to the formatted records of internal and external units. */
#include "io/record.h"

#include "io/text.h"

static bool start_record(abies_io *io) {
  return io->internal ? abies_internal_start_record(io) : abies_external_start_record(io);
}

static bool end_record(abies_io *io) {
  return io->internal ? abies_internal_end_record(io) : abies_external_end_record(io);
}

bool abies_start_records(abies_io *io) {
  if (!io->parent && !((io->internal || abies_external_prepare(io)) && start_record(io)))
    return false;
  io->record->left_tab = io->record->position;
  return true;
}

bool abies_next_record(abies_io *io) { return end_record(io) && start_record(io); }

void abies_finish_records(abies_io *io) {
  if (io->parent)
    return;
  if (io->unit && io->flags.is_non_advancing && io->status == 0)
    abies_external_pause_record(io);
  else
    end_record(io);
}

char *abies_reserve_slowly(abies_io *io, int64_t count) {
  abies_record *record = io->record;
  const int64_t position = record->position, end = position + count;
  if (end > record->room || !record->data)
    if (!(io->internal ? abies_internal_fail_overrun(io) : abies_external_make_room(io, end)))
      return NULL;
  abies_pad_text(record->data, 1, record->length, position);
  record->position = end;
  if (end > record->length)
    record->length = end;
  return record->data + position;
}

bool abies_emit(abies_io *io, const char *text, int64_t length) {
  /* An internal record that overflows keeps as much as fits. */
  const int64_t room = io->record->room - io->record->position;
  const int64_t count = io->internal && room > 0 && room < length ? room : length;
  char *out = abies_reserve(io, count);
  if (!out)
    return false;
  if (count > 0)
    memmove(out, text, (size_t)count);
  return count == length || abies_internal_fail_overrun(io);
}

bool abies_emit_repeated(abies_io *io, char c, int64_t count) {
  if (count <= 0)
    return true;
  char *out = abies_reserve(io, count);
  if (out)
    memset(out, c, (size_t)count);
  return out != NULL;
}

static bool emit_internal_character(abies_io *io, uint32_t c) {
  const abies_internal_unit *internal = io->internal;
  char *out = abies_reserve(io, 1);
  if (!out)
    return false;
  if (internal->kind == 1) {
    abies_store_character(out, 1, 0, c);
  } else {
    *out = 0; /* marks a character that is already in the variable */
    abies_store_character(internal->element, internal->kind, io->record->position - 1, c);
  }
  return true;
}

static bool emit_external_character(abies_io *io, uint32_t c, bool as_utf8) {
  if (c == '\n' && io->unit->connection.access == ABIES_STREAM)
    return abies_next_record(io);
  char bytes[ABIES_MAX_UTF8_BYTES] = {(char)c};
  return abies_emit(io, bytes, as_utf8 ? abies_encode_utf8(bytes, c) : 1);
}

bool abies_emit_characters(abies_io *io, const void *text, int kind, int64_t length) {
  const bool is_plain = kind == 1 && abies_record_is_plain(io);
  if (is_plain && (io->internal || io->unit->connection.access != ABIES_STREAM || length == 0 ||
                   !memchr(text, '\n', (size_t)length)))
    return abies_emit(io, text, length);
  for (int64_t i = 0; i < length; ++i) {
    const uint32_t c = abies_load_character(text, kind, i);
    if (!(io->internal ? emit_internal_character(io, c)
                       : emit_external_character(io, c, !is_plain)))
      return false;
  }
  return true;
}

bool abies_decode_character(abies_io *io, int64_t *position, uint32_t *c) {
  const abies_record *record = io->record;
  int bytes = 1;
  if (io->internal)
    *c = abies_load_character(io->internal->element, io->internal->kind, *position);
  else if (io->unit->connection.is_utf8)
    bytes = abies_decode_utf8(record->data + *position, record->length - *position, c);
  else
    *c = (unsigned char)record->data[*position];
  *position += bytes;
  return bytes > 0 || abies_io_fail(io, ABIES_IOSTAT_UTF8, "UTF-8 decoding error");
}
