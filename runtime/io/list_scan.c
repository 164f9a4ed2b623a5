/* Finds where the next value of list-directed or namelist input starts, if there is one. */
#include "io/list.h"
#include "io/text.h"

int abies_list_peek(abies_io *io) {
  abies_record *record = io->record;
  do {
    for (; record->position < record->length; ++record->position) {
      const int c = (unsigned char)record->data[record->position];
      if (c == '!' && io->list.namelist)
        break;
      if (!abies_is_blank(c) && c != '\r' && c != '\n')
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
  while (next < end && abies_is_blank(*next))
    ++next;
  if (next < end && (*next == '=' || *next == '%'))
    return true;
  const bool is_known = abies_find_namelist_item(io->list.namelist, name, length) != NULL;
  if (next < end && *next == '(')
    return is_known || !abies_is_word(name, length, "NAN");
  /* The equals sign may be on the next line, but a lone T or F is more likely a value. */
  return (next == end || *next == '!') && is_known && !abies_is_word(name, length, "T") &&
         !abies_is_word(name, length, "F");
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
