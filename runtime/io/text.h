/* Characters: their classes in ASCII, whatever the locale; their three kinds; and UTF-8. */
#ifndef ABIES_IO_TEXT_H
#define ABIES_IO_TEXT_H

#include "include/abies_platform.h"

#include <string.h>

static inline bool abies_is_blank(int c) { return c == ' ' || c == '\t'; }
static inline bool abies_is_line_end(int c) { return c == '\n' || c == '\r'; }
static inline bool abies_is_digit(int c) { return c >= '0' && c <= '9'; }
static inline int abies_upper(int c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; }
static inline int abies_lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static inline bool abies_is_letter(int c) { return abies_upper(c) >= 'A' && abies_upper(c) <= 'Z'; }

static inline bool abies_is_name_character(int c) {
  return abies_is_letter(c) || abies_is_digit(c) || c == '_' || c == '@';
}

/* Sixteen or more for what is not a hexadecimal digit. */
static inline unsigned abies_digit_value(int c) {
  if (abies_is_digit(c))
    return (unsigned)(c - '0');
  return abies_is_letter(c) ? (unsigned)(abies_upper(c) - 'A' + 10) : 16;
}

static inline uint32_t abies_load_character(const void *text, int kind, int64_t index) {
  if (kind == 1)
    return ((const uint8_t *)text)[index];
  return kind == 2 ? ((const uint16_t *)text)[index] : ((const uint32_t *)text)[index];
}

/* A character that the kind does not have becomes a question mark. */
static inline void abies_store_character(void *text, int kind, int64_t index, uint32_t c) {
  if (kind == 1)
    ((uint8_t *)text)[index] = c > UINT8_MAX ? '?' : (uint8_t)c;
  else if (kind == 2)
    ((uint16_t *)text)[index] = c > UINT16_MAX ? '?' : (uint16_t)c;
  else
    ((uint32_t *)text)[index] = c;
}

/* Fills the characters from `begin` up to `end`. */
void abies_pad_text(void *text, int kind, int64_t begin, int64_t end);
/* Assigns a C string to a Fortran variable. */
void abies_assign_text(char *variable, int64_t length, const char *text);
int64_t abies_length_trimmed(const char *text, int64_t length);
/* Whether the text is `word`, in any letter case. */
bool abies_is_word(const char *text, int64_t length, const char *word);

enum { ABIES_MAX_UTF8_BYTES = 7 }; /* the encoding is extended to all 32-bit values */

/* Both return the number of bytes; decoding returns zero if they are not valid. */
int abies_encode_utf8(char *bytes, uint32_t c);
int abies_decode_utf8(const char *bytes, int64_t available, uint32_t *c);

#endif
