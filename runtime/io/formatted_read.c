/* READ with a format: cuts each item's field from the record, and reads A fields. */
#include "io/edit.h"
#include "io/text.h"
#include "io/transfer.h"

static int64_t remaining(const abies_record *record) {
  return record->position < record->length ? record->length - record->position : 0;
}

/* Called when a field runs past the end of the record. Returns whether blanks make up the rest. */
static bool pad_field(abies_io *io) {
  if (io->flags.is_non_advancing) {
    const abies_connection *connection = io->unit ? &io->unit->connection : NULL;
    if (connection && connection->access == ABIES_STREAM && !connection->is_terminated &&
        !(io->parent && io->size > 0))
      abies_io_fail_end(io);
    else
      abies_io_fail(io, ABIES_IOSTAT_EOR, "End of record during non-advancing input");
  } else if (io->modes.no_padding) {
    abies_io_fail(io, ABIES_IOSTAT_READ_OVERRUN, "Excessive input from fixed-size record");
  }
  return !io->modes.no_padding;
}

/* A field with no width runs to the next separator or the end of the record. */
static bool take_field(abies_io *io, const abies_edit *edit, abies_field *field) {
  abies_record *record = io->record;
  const int64_t available = remaining(record);
  const int64_t width = edit->width == ABIES_ABSENT ? available : edit->width;
  *field = (abies_field){record->data + (record->length - available),
                         width < available ? width : available, 0, record->position};
  if (edit->width == 0)
    return abies_fail_format(io, "Input field width is zero", 1);
  /* As in FORTRAN 77 compilers, a comma ends a field early. */
  const char *separator = memchr(field->text, abies_separator(io), (size_t)field->length);
  if (separator) {
    field->length = separator - field->text;
    record->position += field->length + 1;
    io->size += field->length + 1;
    return true;
  }
  field->padding = width - field->length;
  record->position += width;
  io->size += field->length;
  return field->padding == 0 || pad_field(io);
}

/* Moves past up to `count` characters, and returns how many the record had, or -1 on error. */
static int64_t skip_characters(abies_io *io, int64_t count) {
  abies_record *record = io->record;
  int64_t skipped = 0;
  if (abies_record_is_plain(io)) {
    skipped = count < remaining(record) ? count : remaining(record);
    record->position += skipped;
  } else {
    for (uint32_t c; skipped < count && remaining(record) > 0; ++skipped)
      if (!abies_decode_character(io, &record->position, &c))
        return -1;
  }
  io->size += skipped;
  return skipped;
}

static bool read_characters(abies_io *io, const abies_edit *edit, const abies_item *item) {
  abies_item text = *item;
  if (item->category != ABIES_CATEGORY_CHARACTER)
    text.kind = 1;
  const int64_t length = text.kind == 1 ? text.bytes : text.bytes / text.kind;
  const int64_t width = edit->width > 0 ? edit->width : length;
  const int64_t excess = width > length ? width - length : 0;
  const int64_t dropped = skip_characters(io, excess);
  const int64_t begin = io->record->position;
  const int64_t taken = dropped < 0 ? -1 : skip_characters(io, width - excess);
  const int64_t end = io->record->position;
  if (taken < 0 || (dropped + taken < width && !pad_field(io)))
    return false;
  io->record->position += width - dropped - taken;
  return abies_store_record_text(io, begin, end, &text);
}

static bool read_item(abies_io *io, const abies_item *item) {
  if (item->category == ABIES_CATEGORY_COMPLEX) {
    const abies_item re = abies_complex_part(item, 0), im = abies_complex_part(item, 1);
    return read_item(io, &re) && io->status == 0 && read_item(io, &im);
  }
  const abies_edit *edit = abies_next_edit(io);
  if (!edit)
    return false;
  const char natural = abies_natural_letter(item->category);
  /* Of a LOGICAL scalar only one bit reaches the variable, so it cannot take raw data. */
  if (natural == 'L' && edit->letter != 'L' && edit->letter != 'G')
    return abies_fail_mismatch(io, edit, item);
  abies_field field;
  switch (edit->letter == 'G' ? natural : edit->letter) {
  case 'A':
    return read_characters(io, edit, item);
  case 'B':
  case 'O':
  case 'Z':
    return take_field(io, edit, &field) && abies_parse_bits(io, &field, edit->letter, item);
  case 'L':
    if (natural == 'L')
      return take_field(io, edit, &field) && abies_parse_logical(io, &field, item);
    break;
  case 'I':
    if (natural == 'I')
      return take_field(io, edit, &field) && abies_parse_integer(io, &field, item);
    break;
  default:
    if (natural == 'F' && edit->variation != 'T')
      return take_field(io, edit, &field) && abies_parse_real(io, &field, edit, item);
  }
  return abies_fail_mismatch(io, edit, item);
}

static const abies_style style = {.is_input = true,
                                  .start = abies_start_records,
                                  .transfer = read_item,
                                  .finish = abies_finish_format};

abies_io *_FortranAioBeginExternalFormattedInput(const char *format, int64_t format_length,
                                                 const abies_descriptor *format_array, int32_t unit,
                                                 const char *file, int32_t line) {
  return abies_with_format(abies_begin_external(&style, unit, file, line), format, format_length,
                           format_array);
}

abies_io *_FortranAioBeginInternalFormattedInput(char *variable, int64_t length, const char *format,
                                                 int64_t format_length,
                                                 const abies_descriptor *format_array,
                                                 void *scratch, int64_t scratch_bytes,
                                                 const char *file, int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_with_format(abies_begin_internal(&style, variable, length, file, line), format,
                           format_length, format_array);
}

abies_io *_FortranAioBeginInternalArrayFormattedInput(const abies_descriptor *variable,
                                                      const char *format, int64_t format_length,
                                                      const abies_descriptor *format_array,
                                                      void *scratch, int64_t scratch_bytes,
                                                      const char *file, int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_with_format(abies_begin_internal_array(&style, variable, file, line), format,
                           format_length, format_array);
}
