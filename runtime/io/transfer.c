/* The beginning and the end of READ, WRITE and PRINT, and their scalar items. */
#include "io/transfer.h"

#include <string.h>

static void complete_transfer(abies_io *io) {
  abies_io_ready(io);
  if (io->flags.is_started)
    io->style->finish(io);
}

static abies_io *begin(const abies_style *style, const char *source_file, int32_t source_line) {
  abies_io *io = abies_io_begin(source_file, source_line);
  io->style = style;
  io->complete = complete_transfer;
  return io;
}

static bool become_child(abies_io *io, abies_io *parent) {
  if (!parent->flags.in_defined_io)
    return abies_io_fail_nested(io, parent);
  if (io->style->form != parent->style->form)
    return io->style->form == ABIES_FORMATTED
               ? abies_io_fail(io, ABIES_IOSTAT_FORMATTED_CHILD,
                               "Formatted child I/O on unformatted parent unit")
               : abies_io_fail(io, ABIES_IOSTAT_UNFORMATTED_CHILD,
                               "Unformatted child I/O on formatted parent unit");
  if (io->style->is_input != parent->style->is_input)
    return io->style->is_input
               ? abies_io_fail(io, ABIES_IOSTAT_CHILD_INPUT, "Child input from output parent unit")
               : abies_io_fail(io, ABIES_IOSTAT_CHILD_OUTPUT, "Child output to input parent unit");
  io->parent = parent;
  io->internal = parent->internal;
  io->record = parent->record;
  io->modes = parent->modes;
  /* A child never advances, so it meets the end of its record. In an internal or direct-access
     record, which is padded anyway, programs rely on that only if they say ADVANCE='NO'. */
  io->flags.is_non_advancing = io->unit && io->unit->connection.access != ABIES_DIRECT;
  io->list.namelist = parent->list.namelist;
  return true;
}

static bool check_connection(abies_io *io) {
  const abies_style *style = io->style;
  abies_connection *connection = &io->unit->connection;
  io->record = &connection->record;
  io->modes = connection->modes;
  if (!style->is_input && !abies_io_check(io, abies_follow_c_output(connection)))
    return false;
  if (connection->form == ABIES_FORM_UNDECIDED)
    connection->form = style->form;
  if (connection->form != style->form)
    return style->form == ABIES_FORMATTED ? abies_io_fail(io, ABIES_IOSTAT_FORMATTED_ON_UNFORMATTED,
                                                          "Formatted I/O on unformatted file")
                                          : abies_io_fail(io, ABIES_IOSTAT_UNFORMATTED_ON_FORMATTED,
                                                          "Unformatted I/O on formatted file");
  if (style->is_list_directed && connection->access == ABIES_DIRECT)
    return abies_io_fail(io, ABIES_IOSTAT_LIST_ON_DIRECT,
                         "List-directed or NAMELIST I/O on direct-access file");
  if (style->is_input && !connection->may_read)
    return abies_io_fail(io, ABIES_IOSTAT_READ_FROM_WRITE_ONLY,
                         "Attempted input from write-only file");
  if (!style->is_input && !connection->may_write)
    return abies_io_fail(io, ABIES_IOSTAT_WRITE_TO_READ_ONLY, "Attempted output to read-only file");
  return true;
}

abies_io *abies_begin_external(const abies_style *style, int32_t unit, const char *source_file,
                               int32_t source_line) {
  abies_io *io = begin(style, source_file, source_line);
  abies_io *holder = abies_io_attach(io, unit, true);
  if (holder)
    become_child(io, holder);
  else if (abies_io_is_connected(io) || abies_io_connect_by_default(io, !style->is_input))
    check_connection(io);
  return io;
}

abies_io *abies_begin_internal(const abies_style *style, char *variable, int64_t length,
                               const char *source_file, int32_t source_line) {
  abies_io *io = begin(style, source_file, source_line);
  abies_internal_unit *internal = io->internal = &io->own_internal;
  io->unit_number = ABIES_INTERNAL_UNIT_NUMBER;
  io->record = &internal->record;
  internal->record.number = 1;
  internal->record.flushed = 0;
  internal->element = variable;
  internal->record_count = 1;
  internal->record_length = variable && length > 0 ? length : 0;
  internal->kind = 1;
  return io;
}

abies_io *abies_begin_internal_array(const abies_style *style, const abies_descriptor *variable,
                                     const char *source_file, int32_t source_line) {
  const bool is_character = abies_category_of(variable->type) == ABIES_CATEGORY_CHARACTER;
  const int kind = is_character ? abies_kind_of(variable->type) : 1;
  abies_io *io = abies_begin_internal(style, variable->base, variable->elem_len / kind, source_file,
                                      source_line);
  abies_internal_unit *internal = io->internal;
  internal->kind = kind;
  internal->record_count = abies_element_count(variable);
  memcpy(internal->dim, variable->dim, variable->rank * sizeof(abies_dim));
  abies_cursor_start_at(&internal->cursor, variable->base, internal->dim, variable->rank);
  return io;
}

static const char *gather(abies_io *io, const abies_descriptor *d, int64_t length) {
  if (abies_is_contiguous(d))
    return d->base;
  char *text = abies_io_grow(io, &io->scratch, (size_t)length);
  abies_cursor c;
  abies_cursor_start(&c, d);
  for (int64_t at = 0; at < length; at += d->elem_len, abies_cursor_next(&c))
    memcpy(text + at, c.at, (size_t)d->elem_len);
  return text;
}

abies_io *abies_with_format(abies_io *io, const char *text, int64_t length,
                            const abies_descriptor *descriptor) {
  if (!text && descriptor) {
    length = abies_element_count(descriptor) * descriptor->elem_len;
    text = gather(io, descriptor, length);
  }
  abies_format *format = abies_compile_format(&io->formats, text, length > 0 ? (size_t)length : 0);
  io->format = (abies_format_state){format, format->edits, NULL, 0};
  return io;
}

static bool transfer(abies_io *io, const void *address, int64_t bytes, enum abies_category category,
                     int kind) {
  const abies_item item = {(void *)address, bytes, category, kind};
  if (abies_io_ready(io))
    io->style->transfer(io, &item);
  return abies_io_result(io);
}

bool _FortranAioOutputInteger8(abies_io *io, int8_t value) {
  return transfer(io, &value, 1, ABIES_CATEGORY_INTEGER, 1);
}

bool _FortranAioOutputInteger16(abies_io *io, int16_t value) {
  return transfer(io, &value, 2, ABIES_CATEGORY_INTEGER, 2);
}

bool _FortranAioOutputInteger32(abies_io *io, int32_t value) {
  return transfer(io, &value, 4, ABIES_CATEGORY_INTEGER, 4);
}

bool _FortranAioOutputInteger64(abies_io *io, int64_t value) {
  return transfer(io, &value, 8, ABIES_CATEGORY_INTEGER, 8);
}

#if ABIES_HAS_INTEGER16
bool _FortranAioOutputInteger128(abies_io *io, abies_int128 value) {
  return transfer(io, &value, 16, ABIES_CATEGORY_INTEGER, 16);
}
#endif

bool _FortranAioOutputReal32(abies_io *io, float value) {
  return transfer(io, &value, 4, ABIES_CATEGORY_REAL, 4);
}

bool _FortranAioOutputReal64(abies_io *io, double value) {
  return transfer(io, &value, 8, ABIES_CATEGORY_REAL, 8);
}

bool _FortranAioOutputComplex32(abies_io *io, float re, float im) {
  const float parts[2] = {re, im};
  return transfer(io, parts, 8, ABIES_CATEGORY_COMPLEX, 4);
}

bool _FortranAioOutputComplex64(abies_io *io, double re, double im) {
  const double parts[2] = {re, im};
  return transfer(io, parts, 16, ABIES_CATEGORY_COMPLEX, 8);
}

bool _FortranAioOutputLogical(abies_io *io, bool value) {
  const int32_t logical = value;
  return transfer(io, &logical, 4, ABIES_CATEGORY_LOGICAL, 4);
}

bool _FortranAioOutputCharacter(abies_io *io, const char *text, int64_t length, int32_t kind) {
  return transfer(io, text, length * kind, ABIES_CATEGORY_CHARACTER, kind);
}

bool _FortranAioOutputAscii(abies_io *io, const char *text, int64_t length) {
  return transfer(io, text, length, ABIES_CATEGORY_CHARACTER, 1);
}

bool _FortranAioInputInteger(abies_io *io, void *variable, int32_t kind) {
  return transfer(io, variable, kind, ABIES_CATEGORY_INTEGER, kind);
}

bool _FortranAioInputReal32(abies_io *io, float *variable) {
  return transfer(io, variable, 4, ABIES_CATEGORY_REAL, 4);
}

bool _FortranAioInputReal64(abies_io *io, double *variable) {
  return transfer(io, variable, 8, ABIES_CATEGORY_REAL, 8);
}

bool _FortranAioInputComplex32(abies_io *io, float *variable) {
  return transfer(io, variable, 8, ABIES_CATEGORY_COMPLEX, 4);
}

bool _FortranAioInputComplex64(abies_io *io, double *variable) {
  return transfer(io, variable, 16, ABIES_CATEGORY_COMPLEX, 8);
}

/* Compiled code loads the byte as a `bool`, and widens it to the variable's kind. A null value
   leaves what was there, which may be any bits. */
bool _FortranAioInputLogical(abies_io *io, void *variable) {
  const bool succeeded = transfer(io, variable, 1, ABIES_CATEGORY_LOGICAL, 1);
  *(unsigned char *)variable &= 1;
  return succeeded;
}

bool _FortranAioInputCharacter(abies_io *io, char *variable, int64_t length, int32_t kind) {
  return transfer(io, variable, length * kind, ABIES_CATEGORY_CHARACTER, kind);
}

bool _FortranAioInputAscii(abies_io *io, char *variable, int64_t length) {
  return transfer(io, variable, length, ABIES_CATEGORY_CHARACTER, 1);
}

int64_t _FortranAioGetSize(abies_io *io) {
  abies_io_complete(io);
  return io->size;
}
