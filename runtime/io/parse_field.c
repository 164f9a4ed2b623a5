/* Input fields that hold integers, bit patterns, logical values and characters. */
#include "io/edit.h"
#include "io/text.h"
#include "io/wide.h"

enum { BLANK = -1 };

/* The character, or BLANK if it is to be ignored. */
static int character_at(const abies_io *io, const abies_field *field, int64_t i) {
  if (i < field->length && !abies_is_blank(field->text[i]))
    return (unsigned char)field->text[i];
  return io->modes.blank_zero ? '0' : BLANK;
}

static int64_t first_nonblank(const abies_field *field) {
  int64_t i = 0;
  while (i < field->length && abies_is_blank(field->text[i]))
    ++i;
  return i;
}

static bool fail_character(abies_io *io, int c, const char *what) {
  return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "Bad character '%c' in %s input field", c, what);
}

/* Returns false on overflow. */
static bool append_digit(abies_wide *n, unsigned digit) {
  if (n->high == 0 && n->low < UINT64_MAX / 10) {
    n->low = 10 * n->low + digit;
    return true;
  }
  const uint64_t bottom = 10 * (n->low & UINT32_MAX) + digit;
  const uint64_t carry = (10 * (n->low >> 32) + (bottom >> 32)) >> 32;
  const bool fits = n->high <= (UINT64_MAX - carry) / 10;
  n->high = 10 * n->high + carry;
  n->low = 10 * n->low + digit;
  return fits;
}

bool abies_parse_integer(abies_io *io, const abies_field *field, const abies_item *item) {
  int64_t i = first_nonblank(field);
  const bool negative = i < field->length && field->text[i] == '-';
  const bool is_signed = item->category == ABIES_CATEGORY_INTEGER;
  i += negative || (i < field->length && field->text[i] == '+');
  if (negative && !is_signed)
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "Negative sign in UNSIGNED input field");
  if (i == field->length && io->style->is_list_directed)
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC,
                         "Integer value absent from NAMELIST or list-directed input");
  abies_wide n = {0, 0};
  bool fits = true;
  for (const int64_t end = abies_field_end(io, field); i < end; ++i) {
    const int c = character_at(io, field, i);
    if (abies_is_digit(c))
      fits &= append_digit(&n, (unsigned)(c - '0'));
    else if (c != BLANK)
      return fail_character(io, c, "INTEGER");
  }
  /* The negative of n is the complement of n - 1, and fits if that does. */
  const bool complement = negative && !abies_wide_is_zero(n);
  if (complement)
    n = abies_wide_previous(n);
  if (!fits || abies_wide_length(n) > 8 * item->bytes - is_signed)
    return abies_io_fail(io, ABIES_IOSTAT_INTEGER_OVERFLOW,
                         "Decimal input overflows INTEGER(%d) variable", item->kind);
  if (complement)
    n = (abies_wide){~n.low, ~n.high};
  memcpy(item->address, &n, (size_t)item->bytes);
  return true;
}

bool abies_parse_bits(abies_io *io, const abies_field *field, char letter, const abies_item *item) {
  const int digit_bits = letter == 'B' ? 1 : letter == 'O' ? 3 : 4;
  const int64_t end = abies_field_end(io, field), size = abies_value_bytes(item);
  int64_t digits = 0, bits = 0;
  for (int64_t i = 0; i < end; ++i) {
    const int c = character_at(io, field, i);
    if (c == BLANK)
      continue;
    if (abies_digit_value(c) >> digit_bits)
      return fail_character(io, c, "B/O/Z");
    bits += bits > 0 ? digit_bits : abies_bit_length(abies_digit_value(c));
    digits += bits > 0;
  }
  if (bits > 8 * size)
    return abies_io_fail(io, ABIES_IOSTAT_BOZ_OVERFLOW,
                         "B/O/Z input of %lld digits overflows %lld-byte variable",
                         (long long)digits, (long long)size);
  unsigned char *bytes = item->address;
  if (size > 0)
    memset(bytes, 0, (size_t)size);
  for (int64_t i = end - 1, bit = 0; bit < bits; --i) {
    const int c = character_at(io, field, i);
    if (c == BLANK)
      continue;
    const unsigned pair = abies_digit_value(c) << bit % 8;
    bytes[bit / 8] |= (unsigned char)pair;
    if (pair >> 8)
      bytes[bit / 8 + 1] |= (unsigned char)(pair >> 8);
    bit += digit_bits;
  }
  return true;
}

bool abies_parse_logical(abies_io *io, const abies_field *field, const abies_item *item) {
  int64_t i = first_nonblank(field);
  i += i < field->length && field->text[i] == '.';
  if (i == field->length)
    return abies_io_fail(io, ABIES_IOSTAT_GENERIC, "Empty LOGICAL input field");
  const int c = abies_upper(field->text[i]);
  if (c != 'T' && c != 'F')
    return fail_character(io, field->text[i], "LOGICAL");
  abies_store_integer(item->address, item->bytes, c == 'T');
  return true;
}

bool abies_store_record_text(abies_io *io, int64_t begin, int64_t end, const abies_item *item) {
  const int64_t length = item->kind == 1 ? item->bytes : item->bytes / item->kind;
  int64_t count = 0;
  if (item->kind == 1 && abies_record_is_plain(io)) {
    count = end - begin < length ? end - begin : length;
    if (count > 0)
      memmove(item->address, io->record->data + begin, (size_t)count);
  } else {
    for (uint32_t c; count < length && begin < end; ++count) {
      if (!abies_decode_character(io, &begin, &c))
        return false;
      abies_store_character(item->address, item->kind, count, c);
    }
  }
  abies_pad_text(item->address, item->kind, count, length);
  return true;
}
