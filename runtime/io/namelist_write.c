/* Namelist output: list-directed output with the names put in. */
#include "io/list.h"
#include "io/text.h"
#include "io/transfer.h"

static bool make_space(abies_io *io, int64_t width) {
  return !abies_list_line_is_full(io, width) || (abies_next_record(io) && abies_emit(io, " ", 1));
}

static bool write_mark(abies_io *io, const char *mark) {
  const int64_t length = (int64_t)strlen(mark);
  return make_space(io, length) && abies_emit(io, mark, length);
}

static bool write_name(abies_io *io, const char *name, const char *suffix) {
  const int64_t length = (int64_t)strlen(name), suffix_length = (int64_t)strlen(suffix);
  char *out = make_space(io, length + suffix_length) ? abies_reserve(io, length) : NULL;
  for (int64_t i = 0; out && i < length; ++i)
    out[i] = (char)abies_upper(name[i]);
  return out && abies_emit(io, suffix, suffix_length);
}

static bool write_group(abies_io *io, const abies_namelist *group) {
  const char separator[] = {abies_separator(io), 0};
  io->list.namelist = group;
  if (!write_mark(io, " &") || !write_name(io, group->name, ""))
    return false;
  for (int64_t i = 0; i < group->count; ++i) {
    const abies_namelist_item *item = &group->items[i];
    io->list.after_undelimited_text = false;
    if (!write_mark(io, i == 0 ? " " : separator) || !write_name(io, item->name, "=") ||
        !abies_transfer_descriptor(io, item->descriptor, group->defined_io))
      return false;
  }
  return write_mark(io, "/");
}

bool _FortranAioOutputNamelist(abies_io *io, const abies_namelist *group) {
  if (abies_io_ready(io))
    write_group(io, group);
  return abies_io_result(io);
}
