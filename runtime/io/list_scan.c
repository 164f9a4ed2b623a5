/* Finds where the next value of list-directed or namelist input starts, if there is one. */
#include "io/list.h"
#include "io/text.h"

void abies_list_skip_line(abies_io *io) {
  abies_record *record = io->record;
  while (record->position < record->length && !abies_is_line_end(record->data[record->position]))
    ++record->position;
}

int abies_list_peek(abies_io *io) {
  abies_record *record = io->record;
  do {
    while (record->position < record->length) {
      const int c = (unsigned char)record->data[record->position];
      if (c == '!' && io->list.namelist)
        abies_list_skip_line(io);
      else if (abies_is_blank(c) || abies_is_line_end(c))
        ++record->position;
      else
        return c;
    }
  } while (abies_next_record(io));
  return ABIES_NO_CHARACTER;
}

const abies_namelist_item *abies_find_namelist_item(const abies_namelist *group, const char *name,
                                                    int64_t length) {
  for (int64_t i = 0; i < group->count; ++i)
    if (abies_is_word(name, length, group->items[i].name))
      return &group->items[i];
  return NULL;
}

/* Returns the first character that counts, or ABIES_NO_CHARACTER. */
static int first_significant(const void *text, int kind, int64_t length, bool *in_comment) {
  for (int64_t i = 0; i < length; ++i) {
    const uint32_t c = abies_load_character(text, kind, i);
    *in_comment = c == '!' || (*in_comment && !abies_is_line_end((int)c));
    if (!*in_comment && c != ' ' && c != '\t' && c != '\r' && c != '\n')
      return c <= UINT8_MAX ? (int)c : '?';
  }
  return ABIES_NO_CHARACTER;
}

/* Looks into the records after this one, without moving. */
static int peek_beyond_record(const abies_io *io) {
  int c = ABIES_NO_CHARACTER;
  bool in_comment = false;
  if (io->internal) {
    const abies_internal_unit *internal = io->internal;
    if (io->record->number >= internal->record_count)
      return c;
    abies_cursor cursor = internal->cursor;
    for (int64_t n = io->record->number; c < 0 && n < internal->record_count; ++n) {
      abies_cursor_next(&cursor);
      in_comment = false;
      c = first_significant(cursor.at, internal->kind, internal->record_length, &in_comment);
    }
    return c;
  }
  abies_connection *connection = &io->unit->connection;
  const char *data;
  for (size_t seen = 0, available; c < 0; seen = available) {
    if (abies_file_view(&connection->file, connection->next_offset, seen + 1, &data, &available) ||
        available == seen)
      break;
    c = first_significant(data + seen, 1, (int64_t)(available - seen), &in_comment);
  }
  return c;
}

/* Tells the name of the next namelist item from a value such as T, NaN or undelimited text. */
static bool at_name(const abies_io *io) {
  const abies_record *record = io->record;
  const char *name = record->data + record->position, *end = record->data + record->length;
  if (!abies_is_letter(*name) && *name != '_' && *name != '@')
    return false;
  const char *next = name;
  while (next < end && abies_is_name_character(*next))
    ++next;
  const int64_t length = next - name;
  bool in_comment = false;
  int c = first_significant(next, 1, end - next, &in_comment);
  if (c == ABIES_NO_CHARACTER)
    c = peek_beyond_record(io);
  if (c == '(' && abies_is_word(name, length, "NAN"))
    return abies_find_namelist_item(io->list.namelist, name, length) != NULL;
  return c == '=' || c == '%' || c == '(';
}

bool abies_list_has_value(abies_io *io) {
  if (io->flags.is_exhausted)
    return false;
  int c = abies_list_peek(io);
  if (c == abies_separator(io) && io->list.after_value) {
    ++io->record->position;
    c = abies_list_peek(io);
  }
  io->list.after_value = true;
  if (c == ABIES_NO_CHARACTER)
    return false;
  io->flags.is_exhausted = c == '/' || (io->list.namelist && (c == '&' || c == '$' || at_name(io)));
  return !io->flags.is_exhausted && c != abies_separator(io);
}
