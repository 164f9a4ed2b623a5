/* WRITE and PRINT with a format: which edit suits which item, and the A and L edits. */
#include "io/edit.h"
#include "io/transfer.h"

static bool write_characters(abies_io *io, const abies_edit *edit, const abies_item *item) {
  const int kind = item->category == ABIES_CATEGORY_CHARACTER ? item->kind : 1;
  const int64_t length = kind == 1 ? item->bytes : item->bytes / kind;
  const bool has_width = edit->width > 0 || (edit->width == 0 && edit->letter == 'A');
  const int64_t width = has_width ? edit->width : length;
  return abies_emit_repeated(io, ' ', width - length) &&
         abies_emit_characters(io, item->address, kind, width < length ? width : length);
}

static bool write_logical(abies_io *io, const abies_edit *edit, const abies_item *item) {
  bool value = false;
  for (int64_t i = 0; i < abies_value_bytes(item); ++i)
    value |= ((const char *)item->address)[i] != 0;
  return abies_emit_repeated(io, ' ', (int64_t)edit->width - 1) &&
         abies_emit(io, value ? "T" : "F", 1);
}

/* Old programs keep text and truth values in variables of any type. */
static bool write_item(abies_io *io, const abies_item *item) {
  if (item->category == ABIES_CATEGORY_COMPLEX) {
    const abies_item re = abies_complex_part(item, 0), im = abies_complex_part(item, 1);
    return write_item(io, &re) && write_item(io, &im);
  }
  const abies_edit *edit = abies_next_edit(io);
  if (!edit)
    return false;
  const char natural = abies_natural_letter(item->category);
  switch (edit->letter == 'G' ? natural : edit->letter) {
  case 'A':
    return write_characters(io, edit, item);
  case 'L':
    return write_logical(io, edit, item);
  case 'B':
  case 'O':
  case 'Z':
    return abies_write_bits(io, edit, item);
  case 'I':
    if (natural == 'I')
      return abies_write_integer(io, edit, item);
    break;
  default:
    if (natural == 'F' && edit->variation != 'T')
      return abies_write_real(io, edit, item);
  }
  return abies_fail_mismatch(io, edit, item);
}

static const abies_style style = {
    .start = abies_start_records, .transfer = write_item, .finish = abies_finish_format};

abies_io *_FortranAioBeginExternalFormattedOutput(const char *format, int64_t format_length,
                                                  const abies_descriptor *format_array,
                                                  int32_t unit, const char *file, int32_t line) {
  return abies_with_format(abies_begin_external(&style, unit, file, line), format, format_length,
                           format_array);
}

abies_io *_FortranAioBeginInternalFormattedOutput(char *variable, int64_t length,
                                                  const char *format, int64_t format_length,
                                                  const abies_descriptor *format_array,
                                                  void *scratch, int64_t scratch_bytes,
                                                  const char *file, int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_with_format(abies_begin_internal(&style, variable, length, file, line), format,
                           format_length, format_array);
}

abies_io *_FortranAioBeginInternalArrayFormattedOutput(const abies_descriptor *variable,
                                                       const char *format, int64_t format_length,
                                                       const abies_descriptor *format_array,
                                                       void *scratch, int64_t scratch_bytes,
                                                       const char *file, int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_with_format(abies_begin_internal_array(&style, variable, file, line), format,
                           format_length, format_array);
}
