/* The records of an internal unit: the elements of a character variable. */
#include "io/record.h"
#include "io/text.h"

static bool is_past_end(const abies_internal_unit *internal) {
  return internal->record.number > internal->record_count;
}

/* On output the variable is cleared, so that a zero byte in the copy always means "leave as is". */
static void make_narrow_copy(abies_io *io) {
  abies_internal_unit *internal = io->internal;
  abies_io *owner = io;
  while (owner->parent)
    owner = owner->parent;
  char *narrow = abies_io_grow(io, &owner->narrow_record, (size_t)internal->record_length);
  internal->record.data = narrow;
  if (!io->style->is_input)
    memset(internal->element, 0, (size_t)(internal->record_length * internal->kind));
  else
    for (int64_t i = 0; i < internal->record_length; ++i)
      abies_store_character(narrow, 1, i,
                            abies_load_character(internal->element, internal->kind, i));
}

bool abies_internal_start_record(abies_io *io) {
  static char nothing[1];
  abies_internal_unit *internal = io->internal;
  abies_record *record = &internal->record;
  record->position = record->left_tab = record->length = record->room = 0;
  record->data = nothing;
  /* Output may move past the last record, as long as it writes nothing there. */
  if (is_past_end(internal))
    return !io->style->is_input || abies_io_fail_end(io);
  if (internal->record_length == 0)
    return true;
  if (record->number > 1) {
    abies_cursor_next(&internal->cursor);
    internal->element = internal->cursor.at;
  }
  record->data = internal->element;
  if (internal->kind != 1)
    make_narrow_copy(io);
  record->room = internal->record_length;
  if (io->style->is_input)
    record->length = internal->record_length;
  return true;
}

bool abies_internal_end_record(abies_io *io) {
  abies_internal_unit *internal = io->internal;
  abies_record *record = &internal->record;
  if (is_past_end(internal))
    return io->style->is_input || abies_internal_fail_overrun(io);
  ++record->number;
  if (io->style->is_input)
    return true;
  if (internal->kind != 1)
    for (int64_t i = 0; i < record->length; ++i)
      if (record->data[i])
        abies_store_character(internal->element, internal->kind, i, (unsigned char)record->data[i]);
  abies_pad_text(internal->element, internal->kind, record->length, internal->record_length);
  return true;
}

bool abies_internal_fail_overrun(abies_io *io) {
  if (is_past_end(io->internal))
    return abies_io_fail(io, ABIES_IOSTAT_INTERNAL_OVERRUN,
                         "Internal write overran available records");
  return abies_io_fail(io, ABIES_IOSTAT_WRITE_OVERRUN, "Excessive output to fixed-size record");
}
