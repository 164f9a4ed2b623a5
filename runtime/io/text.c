/* Blank-padded strings and UTF-8. */
#include "io/text.h"

void abies_pad_text(void *text, int kind, int64_t begin, int64_t end) {
  if (kind == 1 && begin < end)
    memset((char *)text + begin, ' ', (size_t)(end - begin));
  else
    for (int64_t i = begin; i < end; ++i)
      abies_store_character(text, kind, i, ' ');
}

void abies_assign_text(char *variable, int64_t length, const char *text) {
  int64_t i = 0;
  for (; i < length && text[i]; ++i)
    variable[i] = text[i];
  abies_pad_text(variable, 1, i, length);
}

int64_t abies_length_trimmed(const char *text, int64_t length) {
  while (length > 0 && text[length - 1] == ' ')
    --length;
  return length;
}

bool abies_is_word(const char *text, int64_t length, const char *word) {
  for (int64_t i = 0; i < length; ++i)
    if (!word[i] || abies_upper(text[i]) != abies_upper(word[i]))
      return false;
  return !word[length];
}

int abies_encode_utf8(char *bytes, uint32_t c) {
  if (c < 0x80) {
    bytes[0] = (char)c;
    return 1;
  }
  int count = 2; /* n bytes hold 5n + 1 bits */
  while (count < ABIES_MAX_UTF8_BYTES && c >> (5 * count + 1))
    ++count;
  for (int i = count - 1; i > 0; --i, c >>= 6)
    bytes[i] = (char)(0x80 | (c & 0x3f));
  bytes[0] = (char)(0xff00 >> count | c);
  return count;
}

int abies_decode_utf8(const char *bytes, int64_t available, uint32_t *c) {
  const unsigned first = (unsigned char)bytes[0];
  int count = 0;
  while (count < 8 && (first << count & 0x80))
    ++count;
  *c = first & 0x7fu >> count;
  if (count == 0)
    return 1;
  if (count == 1 || count > ABIES_MAX_UTF8_BYTES || count > available)
    return 0;
  for (int i = 1; i < count; ++i) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 0;
    *c = *c << 6 | (bytes[i] & 0x3f);
  }
  return count;
}
