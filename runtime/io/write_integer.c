/* I, B, O and Z output. */
#include "io/decimal.h"
#include "io/edit.h"

#include <string.h>

static char *wide_digits(char *end, const abies_item *item, bool *negative) {
  uint32_t limb[4];
  memcpy(limb, item->address, sizeof limb);
  *negative = item->category == ABIES_CATEGORY_INTEGER && limb[3] >> 31;
  for (int i = 0, carry = 1; *negative && i < 4; ++i) {
    limb[i] = ~limb[i] + (uint32_t)carry;
    carry = carry && limb[i] == 0;
  }
  while (limb[0] | limb[1] | limb[2] | limb[3]) {
    uint64_t remainder = 0;
    for (int i = 3; i >= 0; --i) {
      remainder = remainder << 32 | limb[i];
      limb[i] = (uint32_t)(remainder / 10);
      remainder %= 10;
    }
    *--end = (char)('0' + remainder);
  }
  return end;
}

char *abies_integer_digits(char *end, const abies_item *item, bool *negative) {
  if (item->bytes > 8)
    return wide_digits(end, item, negative);
  uint64_t value = (uint64_t)abies_load_integer(item->address, item->bytes);
  *negative = item->category == ABIES_CATEGORY_INTEGER && value >> 63;
  if (*negative)
    value = 0 - value;
  else if (item->bytes < 8)
    value &= ((uint64_t)1 << 8 * item->bytes) - 1;
  return abies_digits_before(end, value);
}

/* Writes a field but for its last `count` digits, and points `*digits` at where they go. That is
   null if the field is full of asterisks or on error. */
static bool start_field(abies_io *io, const abies_edit *edit, char sign, int64_t count,
                        char **digits) {
  const int64_t least = edit->letter != 'G' && edit->digits != ABIES_ABSENT ? edit->digits : 1;
  const int64_t shown = count > least ? count : least;
  const int64_t length = shown + (sign && shown > 0);
  int64_t width = edit->width;
  if (width <= 0)
    width = length > 0 ? length : 1;
  if (edit->width == ABIES_ABSENT && (edit->letter == 'I' || edit->letter == 'G'))
    width += io->record->position > 0;
  *digits = NULL;
  if (length > width)
    return abies_emit_repeated(io, '*', width);
  char *out = abies_reserve(io, width);
  if (!out)
    return false;
  memset(out, ' ', (size_t)(width - shown));
  if (length > shown)
    out[width - length] = sign;
  if (shown > count)
    memset(out + width - shown, '0', (size_t)(shown - count));
  *digits = out + width - count;
  return true;
}

bool abies_write_integer(abies_io *io, const abies_edit *edit, const abies_item *item) {
  char text[ABIES_MAX_LIST_NUMBER], *end = text + sizeof text, *out;
  bool negative;
  const char *digits = abies_integer_digits(end, item, &negative);
  const char plus = io->modes.sign_plus ? '+' : 0;
  if (!start_field(io, edit, negative ? '-' : plus, end - digits, &out))
    return false;
  if (out)
    memcpy(out, digits, (size_t)(end - digits));
  return true;
}

static unsigned digit_at(const unsigned char *bytes, int64_t size, int64_t index, int digit_bits) {
  const int64_t bit = index * digit_bits, byte = bit / 8;
  const unsigned pair = bytes[byte] | (byte + 1 < size ? (unsigned)bytes[byte + 1] << 8 : 0);
  return pair >> bit % 8 & ((1u << digit_bits) - 1);
}

bool abies_write_bits(abies_io *io, const abies_edit *edit, const abies_item *item) {
  const int digit_bits = edit->letter == 'B' ? 1 : edit->letter == 'O' ? 3 : 4;
  const int64_t size = abies_value_bytes(item);
  int64_t count = (8 * size + digit_bits - 1) / digit_bits;
  while (count > 0 && digit_at(item->address, size, count - 1, digit_bits) == 0)
    --count;
  char *out;
  if (!start_field(io, edit, 0, count, &out))
    return false;
  while (out && count > 0)
    *out++ = "0123456789ABCDEF"[digit_at(item->address, size, --count, digit_bits)];
  return true;
}
