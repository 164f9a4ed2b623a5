/* List-directed output, laid out as flang does it: the shortest form of each number, one blank
   between values, and lines of 79 characters. */
#include "core/environment.h"
#include "io/edit.h"
#include "io/list.h"
#include "io/text.h"
#include "io/transfer.h"

static long default_line_length;

static void read_line_length(void) {
  const long length = abies_integer_setting("FORT_FMT_RECL", 0);
  default_line_length = length > 0 ? length : 79;
}

static bool start(abies_io *io) {
  static abies_once_flag once = ABIES_ONCE_INIT;
  abies_once(&once, read_line_length);
  return abies_start_records(io);
}

static int64_t column(const abies_io *io) { return io->record->flushed + io->record->position; }

static int64_t space_left(const abies_io *io) {
  int64_t length = default_line_length;
  if (io->internal)
    length = io->internal->record_length;
  else if (io->unit->connection.record_length)
    length = io->unit->connection.record_length;
  return length > column(io) ? length - column(io) : 0;
}

bool abies_list_line_is_full(const abies_io *io, int64_t width) {
  return column(io) > 0 && width > space_left(io);
}

static bool make_space(abies_io *io, int64_t width) {
  return !abies_list_line_is_full(io, width) || abies_next_record(io);
}

static bool emit_whole(abies_io *io, const char *text, int64_t length) {
  return make_space(io, length) && abies_emit(io, text, length);
}

static bool write_integer(abies_io *io, const abies_item *item) {
  char text[ABIES_MAX_LIST_NUMBER], *end = text + sizeof text;
  bool negative;
  char *first = abies_integer_digits(end, item, &negative);
  if (first == end)
    *--first = '0';
  if (negative || io->modes.sign_plus)
    *--first = negative ? '-' : '+';
  *--first = ' ';
  return emit_whole(io, first, end - first);
}

/* `after` may be zero. */
static bool write_real(abies_io *io, const char *before, const abies_item *item, char after) {
  char text[ABIES_MAX_LIST_NUMBER + 3];
  int length = 0;
  while (*before)
    text[length++] = *before++;
  length += abies_list_real(io, item, text + length);
  if (after)
    text[length++] = after;
  return io->status == 0 && emit_whole(io, text, length);
}

static bool write_delimited(abies_io *io, const abies_item *item) {
  const char quote = io->modes.delimiter;
  if (!make_space(io, 2) || !abies_emit(io, " ", 1) || !emit_whole(io, &quote, 1))
    return false;
  for (int64_t at = 0; at < item->bytes; at += item->kind) {
    const char *c = (const char *)item->address + at;
    /* A doubled delimiter stays on one line, or it could not be read back. */
    const int copies = abies_load_character(c, item->kind, 0) == (uint32_t)quote ? 2 : 1;
    if (!make_space(io, io->internal ? 1 : copies) || !abies_emit_characters(io, c, item->kind, 1))
      return false;
    if (copies == 2 && !emit_whole(io, &quote, 1))
      return false;
  }
  return emit_whole(io, &quote, 1);
}

static bool write_undelimited(abies_io *io, const abies_item *item, bool adjoins) {
  const char *text = item->address;
  int64_t left = item->bytes / item->kind;
  if (!make_space(io, !adjoins + (left > 0)))
    return false;
  if ((!adjoins || column(io) == 0) && !abies_emit(io, " ", 1))
    return false;
  /* How many bytes a character takes is known only once it is written. */
  const bool is_plain = item->kind == 1 && abies_record_is_plain(io);
  while (left > 0) {
    if (space_left(io) == 0 && !(abies_next_record(io) && abies_emit(io, " ", 1)))
      return false;
    int64_t count = left < space_left(io) ? left : space_left(io);
    if (!is_plain || count == 0)
      count = 1;
    if (!abies_emit_characters(io, text, item->kind, count))
      return false;
    text += count * item->kind;
    left -= count;
  }
  io->list.after_undelimited_text = true;
  return true;
}

static bool write_item(abies_io *io, const abies_item *item) {
  const bool after_text = io->list.after_undelimited_text;
  io->list.after_undelimited_text = false;
  switch (item->category) {
  case ABIES_CATEGORY_CHARACTER:
    return io->modes.delimiter ? write_delimited(io, item)
                               : write_undelimited(io, item, after_text);
  case ABIES_CATEGORY_LOGICAL:
    return emit_whole(io, abies_load_logical(item->address, item->bytes) ? " T" : " F", 2);
  case ABIES_CATEGORY_REAL:
    return write_real(io, " ", item, 0);
  case ABIES_CATEGORY_COMPLEX: {
    const abies_item re = abies_complex_part(item, 0), im = abies_complex_part(item, 1);
    return write_real(io, " (", &re, abies_separator(io)) && write_real(io, "", &im, ')');
  }
  default:
    return write_integer(io, item);
  }
}

static const abies_style style = {.is_list_directed = true,
                                  .start = start,
                                  .transfer = write_item,
                                  .finish = abies_finish_records};

abies_io *_FortranAioBeginExternalListOutput(int32_t unit, const char *file, int32_t line) {
  return abies_begin_external(&style, unit, file, line);
}

abies_io *_FortranAioBeginInternalListOutput(char *variable, int64_t length, void *scratch,
                                             int64_t scratch_bytes, const char *file,
                                             int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_begin_internal(&style, variable, length, file, line);
}

abies_io *_FortranAioBeginInternalArrayListOutput(const abies_descriptor *variable, void *scratch,
                                                  int64_t scratch_bytes, const char *file,
                                                  int32_t line) {
  (void)scratch, (void)scratch_bytes;
  return abies_begin_internal_array(&style, variable, file, line);
}
