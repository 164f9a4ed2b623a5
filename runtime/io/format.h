/* A format, compiled to a flat list of edits. A fault in the text becomes an edit too, since it is
   an error only if format control gets that far. */
#ifndef ABIES_IO_FORMAT_H
#define ABIES_IO_FORMAT_H

#include "include/abies_platform.h"

/* The value of a width or a number of digits that the format does not give. */
enum { ABIES_ABSENT = -1 };

enum abies_edit_code {
  ABIES_EDIT_DATA,
  ABIES_EDIT_DT_VALUE, /* one integer of the DT edit before it */
  ABIES_EDIT_TEXT,
  ABIES_EDIT_MOVE, /* X, TL and TR */
  ABIES_EDIT_TAB,
  ABIES_EDIT_SLASH,
  ABIES_EDIT_COLON,
  ABIES_EDIT_NO_ADVANCE,
  ABIES_EDIT_SCALE,
  ABIES_EDIT_BLANK_ZERO,
  ABIES_EDIT_SIGN_PLUS,
  ABIES_EDIT_DECIMAL_COMMA,
  ABIES_EDIT_ROUNDING,
  ABIES_EDIT_GROUP,
  ABIES_EDIT_GROUP_END,
  ABIES_EDIT_END,
  ABIES_EDIT_FAULT
};

typedef struct abies_edit {
  uint8_t code;
  char letter;    /* of a data edit, in upper case */
  char variation; /* the second letter of EN, ES, EX and DT, or zero */
  int32_t repeat; /* ABIES_ABSENT for an unlimited group */
  int32_t width, digits, exponent_digits;
  /* A control edit's number; the length of a text or of DT's type; a running group's repeats. */
  int32_t value;
  /* Where that text is in `literals`; the index of the group to go back to. */
  int32_t link;
} abies_edit;

typedef struct abies_format {
  char *source; /* as far as it was parsed */
  size_t source_length;
  bool is_closed; /* whatever follows the source does not matter */
  char *literals;
  abies_edit *edits;
  int32_t count;
  size_t edit_capacity, text_capacity;
  char fault[64];
  int32_t fault_offset;
} abies_format;

enum { ABIES_FORMAT_CACHE_SIZE = 64 };

/* Finds a format by its address, and confirms it by its text. */
typedef struct abies_format_cache {
  abies_format *slots[ABIES_FORMAT_CACHE_SIZE];
} abies_format_cache;

/* The result is valid until the next call with this cache. */
abies_format *abies_compile_format(abies_format_cache *cache, const char *text, size_t length);

#endif
