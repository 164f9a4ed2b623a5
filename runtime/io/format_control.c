/* Runs a compiled format: its groups, its control edits and its reversion. */
#include "io/edit.h"
#include "io/text.h"

bool abies_fail_format(abies_io *io, const char *message, int offset) {
  const abies_format *format = io->format.format;
  const int length = (int)abies_length_trimmed(format->source, (int64_t)format->source_length);
  return abies_io_fail(io, ABIES_IOSTAT_FORMAT, "%s; at offset %d in format '%.*s'", message,
                       offset, length, format->source);
}

bool abies_fail_mismatch(abies_io *io, const abies_edit *edit, const abies_item *item) {
  const char *use = "with an INTEGER data item";
  if (item->category == ABIES_CATEGORY_CHARACTER)
    use = "with a CHARACTER data item";
  else if (item->category == ABIES_CATEGORY_LOGICAL)
    use = io->style->is_input ? "for LOGICAL input" : "with a LOGICAL data item";
  else if (item->category == ABIES_CATEGORY_REAL)
    use = io->style->is_input ? "for REAL input" : "with a REAL data item";
  return abies_io_fail(io, ABIES_IOSTAT_FORMAT, "Data edit descriptor '%c%s' may not be used %s",
                       edit->letter, edit->variation == 'T' ? "T" : "", use);
}

static bool is_inside_character(const abies_record *record, int64_t position) {
  return position < record->length && (record->data[position] & 0xc0) == 0x80;
}

/* Moves `count` characters from `position`. They may take several bytes each. */
static void move(abies_io *io, int64_t position, int64_t count) {
  abies_record *record = io->record;
  if (io->unit && io->unit->connection.is_utf8) {
    for (; count > 0 && position < record->length; --count)
      do
        ++position;
      while (is_inside_character(record, position));
    for (; count < 0 && position > record->left_tab; ++count)
      do
        --position;
      while (position > 0 && is_inside_character(record, position));
  }
  position += count;
  record->position = position > record->left_tab ? position : record->left_tab;
}

static bool text_edit(abies_io *io, const abies_edit *edit) {
  if (!io->style->is_input)
    return abies_emit_characters(io, io->format.format->literals + edit->link, 1, edit->value);
  io->record->position +=
      edit->value; /* as old programs expect of a format that serves both ways */
  return true;
}

/* Returns the edit to carry out next, or null on error. */
static abies_edit *control(abies_io *io, abies_edit *edit) {
  abies_format *format = io->format.format;
  switch (edit->code) {
  case ABIES_EDIT_TEXT:
    return text_edit(io, edit) ? edit + 1 : NULL;
  case ABIES_EDIT_MOVE:
    move(io, io->record->position, edit->value);
    break;
  case ABIES_EDIT_TAB:
    move(io, io->record->left_tab, edit->value);
    break;
  case ABIES_EDIT_SLASH:
    for (int32_t i = 0; i < edit->value; ++i)
      if (!abies_next_record(io))
        return NULL;
    break;
  case ABIES_EDIT_NO_ADVANCE:
    io->flags.is_non_advancing |=
        !io->style->is_input && io->unit && io->unit->connection.access != ABIES_DIRECT;
    break;
  case ABIES_EDIT_SCALE:
    io->modes.scale = edit->value;
    break;
  case ABIES_EDIT_BLANK_ZERO:
    io->modes.blank_zero = edit->value;
    break;
  case ABIES_EDIT_SIGN_PLUS:
    io->modes.sign_plus = edit->value;
    break;
  case ABIES_EDIT_DECIMAL_COMMA:
    io->modes.decimal_comma = edit->value;
    break;
  case ABIES_EDIT_ROUNDING:
    io->modes.rounding = (enum abies_rounding)edit->value;
    break;
  case ABIES_EDIT_GROUP:
    edit->value = edit->repeat;
    break;
  case ABIES_EDIT_GROUP_END: {
    abies_edit *group = &format->edits[edit->link];
    if (group->repeat == ABIES_ABSENT || --group->value > 0)
      return group + 1;
    break;
  }
  case ABIES_EDIT_END:
    if (edit->link != ABIES_ABSENT)
      return abies_next_record(io) ? &format->edits[edit->link] : NULL;
    abies_fail_format(io, "Unlimited repetition in FORMAT lacks data edit descriptors", 1);
    return NULL;
  case ABIES_EDIT_FAULT:
    abies_fail_format(io, format->fault, format->fault_offset);
    return NULL;
  default:
    break;
  }
  return edit + 1;
}

const abies_edit *abies_advance_format(abies_io *io) {
  abies_edit *edit = io->format.next;
  while (edit->code != ABIES_EDIT_DATA)
    if (!(edit = control(io, edit)))
      return NULL;
  io->format.next = edit + 1;
  io->format.repeats_left = edit->repeat - 1;
  return io->format.current = edit;
}

void abies_finish_format(abies_io *io) {
  /* What follows the last item of an internal READ can have no effect. */
  const bool matters = io->status == 0 && io->format.repeats_left == 0 &&
                       !(io->style->is_input && io->internal && !io->parent);
  abies_edit *edit = matters ? io->format.next : NULL;
  while (edit && edit->code != ABIES_EDIT_DATA && edit->code != ABIES_EDIT_COLON &&
         edit->code != ABIES_EDIT_END)
    edit = control(io, edit);
  abies_finish_records(io);
}
