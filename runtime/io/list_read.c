/* List-directed input. A value is cut from the record once, however often it repeats, and is then
   converted for each item that it serves. */
#include "io/edit.h"
#include "io/list.h"
#include "io/text.h"
#include "io/transfer.h"

static bool start(abies_io *io) {
  io->modes.blank_zero = false;
  return abies_start_records(io);
}

static inline bool ends_value(const abies_io *io, int c) {
  if (c > ';' || abies_is_digit(c))
    return false;
  if (abies_is_blank(c) || c == abies_separator(io) || c == '/' || abies_is_line_end(c))
    return true;
  return io->list.namelist && (c == '!' || c == '&' || c == '$');
}

static bool at_end_of_value(const abies_io *io) {
  const abies_record *record = io->record;
  return record->position >= record->length ||
         ends_value(io, (unsigned char)record->data[record->position]);
}

static bool fail_separator(abies_io *io) {
  const abies_record *record = io->record;
  return abies_io_fail(
      io, ABIES_IOSTAT_BAD_SEPARATOR,
      "invalid character (0x%x) after list-directed input value, at column %lld in record %lld",
      (unsigned char)record->data[record->position], (long long)record->position + 1,
      (long long)record->number);
}

static bool scan_repeat_count(abies_io *io) {
  abies_record *record = io->record;
  int64_t count = 0, at = record->position;
  for (; at < record->length && abies_is_digit(record->data[at]) && count < INT64_MAX / 16; ++at)
    count = 10 * count + (record->data[at] - '0');
  if (at == record->position || at == record->length || record->data[at] != '*')
    return true;
  record->position = at + 1;
  io->list.repeats_left = count - 1;
  return count > 0 || abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                                    "Zero repeat count in list-directed or NAMELIST input");
}

static bool scan_quoted(abies_io *io) {
  abies_record *record = io->record;
  const char quote = record->data[record->position++];
  io->list.form = ABIES_QUOTED_VALUE;
  for (io->list.end = 0;;) {
    while (record->position >= record->length)
      if (!abies_next_record(io))
        return false;
    if (record->data[record->position] == quote &&
        (++record->position == record->length || record->data[record->position] != quote))
      return at_end_of_value(io) || fail_separator(io);
    uint32_t c;
    if (!abies_decode_character(io, &record->position, &c))
      return false;
    if (io->list.namelist && io->internal && abies_is_line_end((int)c))
      continue; /* as in a file, the value goes on in the next line */
    char *text = abies_io_grow(io, &io->scratch, 4 * ((size_t)io->list.end + 1));
    abies_store_character(text, 4, io->list.end++, c);
  }
}

/* Appends one part of a complex value to the scratch buffer, and moves past `closer`. */
static bool scan_complex_part(abies_io *io, char closer) {
  abies_record *record = io->record;
  if (abies_list_peek(io) == ABIES_NO_CHARACTER)
    return false;
  const int64_t begin = record->position;
  for (int depth = 0; !at_end_of_value(io); ++record->position) {
    const char c = record->data[record->position];
    if (c == ')' && depth-- == 0)
      break;
    depth |= c == '('; /* as in NaN(1) */
  }
  const size_t length = (size_t)(record->position - begin), used = (size_t)io->list.end;
  memcpy(abies_io_grow(io, &io->scratch, used + length) + used, record->data + begin, length);
  io->list.begin = io->list.end;
  io->list.end += (int64_t)length;
  const int c = abies_list_peek(io);
  if (c != closer)
    return c != ABIES_NO_CHARACTER &&
           abies_io_fail(io, ABIES_IOSTAT_BAD_REAL,
                         "Bad complex input data at column %lld of record %lld",
                         (long long)record->position + 1, (long long)record->number);
  ++record->position;
  return true;
}

static bool scan_complex(abies_io *io) {
  ++io->record->position;
  io->list.form = ABIES_COMPLEX_VALUE;
  io->list.end = 0;
  return scan_complex_part(io, abies_separator(io)) && scan_complex_part(io, ')') &&
         (at_end_of_value(io) || fail_separator(io));
}

static bool scan_value(abies_io *io, const abies_item *item) {
  const enum abies_category category = item->category;
  abies_record *record = io->record;
  io->list.form = ABIES_NULL_VALUE;
  if (!abies_list_has_value(io) || !scan_repeat_count(io) || at_end_of_value(io))
    return io->status == 0;
  const char first = record->data[record->position];
  if ((first == '\'' || first == '"') && category == ABIES_CATEGORY_CHARACTER)
    return scan_quoted(io);
  if (first == '(' && category == ABIES_CATEGORY_COMPLEX)
    return scan_complex(io);
  const char *data = record->data;
  int64_t end = record->position, limit = record->length;
  /* Namelist output runs undelimited strings together, so each takes only its own length. */
  if (io->list.namelist && category == ABIES_CATEGORY_CHARACTER && abies_record_is_plain(io) &&
      item->bytes > 0 && end + item->bytes / item->kind < limit)
    limit = end + item->bytes / item->kind;
  while (end < limit && !ends_value(io, (unsigned char)data[end]))
    ++end;
  io->list.form = ABIES_PLAIN_VALUE;
  io->list.begin = record->position;
  io->list.end = record->position = end;
  return true;
}

static bool store_quoted(const abies_io *io, const abies_item *item) {
  const int64_t length = item->bytes / item->kind;
  const int64_t count = io->list.end < length ? io->list.end : length;
  for (int64_t i = 0; i < count; ++i)
    abies_store_character(item->address, item->kind, i,
                          abies_load_character(io->scratch.data, 4, i));
  abies_pad_text(item->address, item->kind, count, length);
  return true;
}

static bool store_complex(abies_io *io, const abies_item *item) {
  const abies_list_state *list = &io->list;
  const int64_t column = io->record->position - 1;
  const abies_field re_field = {io->scratch.data, list->begin, 0, column};
  const abies_field im_field = {io->scratch.data + list->begin, list->end - list->begin, 0, column};
  const abies_item re = abies_complex_part(item, 0), im = abies_complex_part(item, 1);
  return abies_parse_real(io, &re_field, NULL, &re) && abies_parse_real(io, &im_field, NULL, &im);
}

/* Namelist files often have "2." or "2.0" for an integer. */
static abies_field without_zero_fraction(const abies_io *io, abies_field field) {
  int64_t length = field.length;
  while (length > 0 && field.text[length - 1] == '0')
    --length;
  if (io->list.namelist && length > 1 && field.text[length - 1] == abies_decimal_mark(io))
    field.length = length - 1;
  return field;
}

static bool store_plain(abies_io *io, const abies_item *item) {
  const abies_list_state *list = &io->list;
  const abies_field field = {io->record->data + list->begin, list->end - list->begin, 0,
                             list->begin};
  switch (item->category) {
  case ABIES_CATEGORY_CHARACTER:
    return abies_store_record_text(io, list->begin, list->end, item);
  case ABIES_CATEGORY_LOGICAL:
    return abies_parse_logical(io, &field, item);
  case ABIES_CATEGORY_REAL:
    return abies_parse_real(io, &field, NULL, item);
  case ABIES_CATEGORY_COMPLEX:
    return abies_io_fail(io, ABIES_IOSTAT_BAD_REAL,
                         "Complex input lacks its parentheses at column %lld of record %lld",
                         (long long)list->begin + 1, (long long)io->record->number);
  default: {
    const abies_field whole = without_zero_fraction(io, field);
    return abies_parse_integer(io, &whole, item);
  }
  }
}

static bool read_item(abies_io *io, const abies_item *item) {
  if (io->list.repeats_left > 0)
    --io->list.repeats_left;
  else if (!scan_value(io, item))
    return false;
  if (io->list.form == ABIES_NULL_VALUE)
    return true;
  if (io->list.form == ABIES_PLAIN_VALUE)
    return store_plain(io, item);
  if (io->list.form == ABIES_QUOTED_VALUE && item->category == ABIES_CATEGORY_CHARACTER)
    return store_quoted(io, item);
  if (io->list.form == ABIES_COMPLEX_VALUE && item->category == ABIES_CATEGORY_COMPLEX)
    return store_complex(io, item);
  return abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                       "A repeated input value does not suit the type of its next item");
}

static const abies_style style = {.is_input = true,
                                  .is_list_directed = true,
                                  .start = start,
                                  .transfer = read_item,
                                  .finish = abies_finish_records};

abies_io *_FortranAioBeginExternalListInput(int32_t unit, const char *file, int32_t line) {
  return abies_begin_external(&style, unit, file, line);
}

abies_io *_FortranAioBeginInternalListInput(char *variable, int64_t length, void *scratch,
                                            int64_t scratch_bytes, const char *file, int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_begin_internal(&style, variable, length, file, line);
}

abies_io *_FortranAioBeginInternalArrayListInput(const abies_descriptor *variable, void *scratch,
                                                 int64_t scratch_bytes, const char *file,
                                                 int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_begin_internal_array(&style, variable, file, line);
}
