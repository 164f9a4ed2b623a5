/* Editing: the conversion of one item to or from its characters, and the control of a format. */
#ifndef ABIES_IO_EDIT_H
#define ABIES_IO_EDIT_H

#include "io/record.h"

/* Carries out the control edits up to the next data edit. Returns null on error. */
const abies_edit *abies_advance_format(abies_io *io);
/* Carries out those that follow the last item. */
void abies_finish_format(abies_io *io);
/* Fails because the edit does not suit the item. */
bool abies_fail_mismatch(abies_io *io, const abies_edit *edit, const abies_item *item);
/* Fails at an offset in the format. */
bool abies_fail_format(abies_io *io, const char *message, int offset);

static inline const abies_edit *abies_next_edit(abies_io *io) {
  if (io->format.repeats_left == 0)
    return abies_advance_format(io);
  --io->format.repeats_left;
  return io->format.current;
}

/* The edit that G stands for. */
static inline char abies_natural_letter(enum abies_category category) {
  switch (category) {
  case ABIES_CATEGORY_CHARACTER:
    return 'A';
  case ABIES_CATEGORY_LOGICAL:
    return 'L';
  case ABIES_CATEGORY_REAL:
    return 'F';
  default:
    return 'I';
  }
}

/* The real (0) or imaginary (1) part of a complex item. */
static inline abies_item abies_complex_part(const abies_item *item, int part) {
  const int64_t bytes = item->bytes / 2;
  return (abies_item){(char *)item->address + part * bytes, bytes, ABIES_CATEGORY_REAL, item->kind};
}

/* The bytes that hold the value, without the padding of REAL(10). */
static inline int64_t abies_value_bytes(const abies_item *item) {
  return item->category == ABIES_CATEGORY_REAL && item->kind == 10 ? 10 : item->bytes;
}

/* Output. */

enum { ABIES_MAX_LIST_NUMBER = 56 };

/* Writes the magnitude so that it ends at `end`, with no digit for zero, and returns its start. */
char *abies_integer_digits(char *end, const abies_item *item, bool *negative);
/* Writes the list-directed form, and returns its length. */
int abies_list_real(abies_io *io, const abies_item *item, char text[ABIES_MAX_LIST_NUMBER]);

bool abies_write_integer(abies_io *io, const abies_edit *edit, const abies_item *item);
bool abies_write_bits(abies_io *io, const abies_edit *edit, const abies_item *item);
bool abies_write_real(abies_io *io, const abies_edit *edit, const abies_item *item);

/* Input. */

/* The characters of one value. */
typedef struct abies_field {
  const char *text;
  int64_t length;
  int64_t padding; /* blanks that stand in for the missing end of the record */
  int64_t column;  /* from zero, for messages */
} abies_field;

bool abies_parse_integer(abies_io *io, const abies_field *field, const abies_item *item);
bool abies_parse_bits(abies_io *io, const abies_field *field, char letter, const abies_item *item);
bool abies_parse_logical(abies_io *io, const abies_field *field, const abies_item *item);
/* `edit` is null in list-directed input. */
bool abies_parse_real(abies_io *io, const abies_field *field, const abies_edit *edit,
                      const abies_item *item);

/* Stores the characters of the record from `begin` up to `end`, as many as fit, then blanks. */
bool abies_store_record_text(abies_io *io, int64_t begin, int64_t end, const abies_item *item);

/* Under BZ, blanks are zeros, even those that pad the record. More than this many change nothing.
 */
static inline int64_t abies_field_end(const abies_io *io, const abies_field *field) {
  const int64_t enough = 20000;
  if (!io->modes.blank_zero)
    return field->length;
  return field->length + (field->padding < enough ? field->padding : enough);
}

#endif
