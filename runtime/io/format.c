/* The format parser. Blanks and letter case do not matter outside text, and commas are optional. */
#include "io/format.h"

#include "core/error.h"
#include "io/real.h"
#include "io/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { END_OF_TEXT = -1, NO_GROUP = -1 };

typedef struct parser {
  abies_format *format;
  const char *text;
  int32_t length, at;
  int32_t literal_bytes;
  int32_t group;     /* the innermost that is open; its `link` is the one around it */
  int32_t reversion; /* where the format starts again for more items */
  int32_t last_data;
  bool failed;
} parser;

static int peek(parser *p) {
  while (p->at < p->length && (abies_is_blank(p->text[p->at]) || p->text[p->at] == '\v'))
    ++p->at;
  return p->at < p->length ? abies_upper((unsigned char)p->text[p->at]) : END_OF_TEXT;
}

static bool accept(parser *p, int c) {
  if (peek(p) != c)
    return false;
  ++p->at;
  return true;
}

/* Returns the index in `letters` of the letter that comes next, or -1. */
static int accept_one_of(parser *p, const char *letters) {
  for (int i = 0; letters[i]; ++i)
    if (accept(p, letters[i]))
      return i;
  return -1;
}

static void fail_with(parser *p, const char *message, int character) {
  if (p->failed)
    return;
  p->failed = true;
  const char *mark = strchr(message, '?');
  snprintf(p->format->fault, sizeof p->format->fault, "%s", message);
  if (mark)
    p->format->fault[mark - message] = character >= ' ' ? (char)character : ' ';
  p->format->fault_offset = p->at;
}

static void fail(parser *p, const char *message) { fail_with(p, message, 0); }

static abies_edit *add(parser *p, enum abies_edit_code code, int32_t value) {
  abies_format *format = p->format;
  if ((size_t)format->count == format->edit_capacity) {
    format->edit_capacity = 2 * format->edit_capacity + 8;
    format->edits =
        abies_realloc(format->edits, format->edit_capacity * sizeof *format->edits, NULL, 0);
  }
  abies_edit *edit = &format->edits[format->count++];
  *edit = (abies_edit){(uint8_t)code, 0, 0, 1, ABIES_ABSENT, ABIES_ABSENT, ABIES_ABSENT, value, 0};
  return edit;
}

static int32_t optional_number(parser *p) {
  if (!abies_is_digit(peek(p)))
    return ABIES_ABSENT;
  int64_t value = 0;
  while (abies_is_digit(peek(p))) {
    value = 10 * value + (p->text[p->at++] - '0');
    if (value > INT32_MAX) {
      fail(p, "FORMAT integer field out of range");
      return 0;
    }
  }
  return (int32_t)value;
}

static int32_t number(parser *p) {
  const int32_t value = optional_number(p);
  if (value == ABIES_ABSENT)
    fail_with(p, "Invalid FORMAT: integer expected at '?'", peek(p));
  return value;
}

static int32_t signed_number(parser *p) {
  return accept_one_of(p, "+-") == 1 ? -number(p) : number(p);
}

static void quoted_text(parser *p, abies_edit *edit) {
  const char quote = p->text[p->at++];
  edit->link = p->literal_bytes;
  for (;; ++edit->value) {
    if (p->at == p->length) {
      fail(p, "FORMAT missing closing quote on character literal");
      return;
    }
    const char c = p->text[p->at++];
    if (c == quote) {
      if (p->at == p->length || p->text[p->at] != quote)
        return;
      ++p->at;
    }
    p->format->literals[p->literal_bytes++] = c;
  }
}

static void hollerith_text(parser *p, int32_t count) {
  if (count < 1 || count > p->length - p->at) {
    fail(p, "Invalid width on Hollerith in FORMAT");
    return;
  }
  add(p, ABIES_EDIT_TEXT, count)->link = p->literal_bytes;
  memcpy(p->format->literals + p->literal_bytes, p->text + p->at, (size_t)count);
  p->literal_bytes += count;
  p->at += count;
}

static abies_edit *add_data(parser *p, int letter, int variation, int32_t repeat) {
  p->last_data = p->format->count;
  abies_edit *edit = add(p, ABIES_EDIT_DATA, 0);
  edit->letter = (char)letter;
  edit->variation = (char)variation;
  edit->repeat = repeat;
  return edit;
}

static void data_edit(parser *p, int letter, int variation, int32_t repeat) {
  abies_edit *edit = add_data(p, letter, variation, repeat);
  edit->width = optional_number(p);
  if (edit->width == ABIES_ABSENT || !accept(p, '.'))
    return;
  edit->digits = number(p);
  /* Without commas, an E or D that follows may start the next edit instead. */
  const int32_t before = p->at;
  if (accept_one_of(p, "ED") >= 0)
    edit->exponent_digits = optional_number(p);
  if (edit->exponent_digits == ABIES_ABSENT || peek(p) == '.') {
    edit->exponent_digits = ABIES_ABSENT;
    p->at = before;
  }
}

static void defined_edit(parser *p, int32_t repeat) {
  abies_edit *edit = add_data(p, 'D', 'T', repeat);
  if (peek(p) == '\'' || peek(p) == '"')
    quoted_text(p, edit);
  if (!accept(p, '('))
    return;
  do
    add(p, ABIES_EDIT_DT_VALUE, signed_number(p));
  while (!p->failed && accept(p, ','));
  if (!accept(p, ')'))
    fail(p, "Unclosed DT(v_list) in FORMAT");
}

static void open_group(parser *p, int32_t repeat) {
  if (p->group == NO_GROUP)
    p->reversion = p->format->count;
  abies_edit *edit = add(p, ABIES_EDIT_GROUP, 0);
  edit->repeat = repeat;
  edit->link = p->group;
  p->group = p->format->count - 1;
}

static void close_group(parser *p) {
  const int32_t group = p->group;
  if (p->format->edits[group].repeat == ABIES_ABSENT && p->last_data < group)
    fail(p, "Unlimited repetition in FORMAT lacks data edit descriptors");
  p->group = p->format->edits[group].link;
  add(p, ABIES_EDIT_GROUP_END, 0)->link = group;
}

static void tab_edit(parser *p) {
  const int direction = accept_one_of(p, "LR");
  const int32_t count = number(p);
  if (direction < 0)
    add(p, ABIES_EDIT_TAB, count > 0 ? count - 1 : 0);
  else
    add(p, ABIES_EDIT_MOVE, direction == 0 ? -count : count);
}

static void rounding_edit(parser *p) {
  const int mode = accept_one_of(p, "NUDZCP");
  if (mode < 0)
    fail(p, "Unknown 'R' edit descriptor in FORMAT");
  add(p, ABIES_EDIT_ROUNDING, mode > ABIES_ROUND_COMPATIBLE ? ABIES_ROUND_NEAREST : mode);
}

/* `count` is the number before the letter, if any. */
static void lettered_edit(parser *p, int letter, int32_t count) {
  const int32_t repeat = count > 0 ? count : 1;
  int second;
  switch (letter) {
  case 'A':
  case 'F':
  case 'G':
  case 'I':
  case 'L':
  case 'O':
  case 'Z':
    data_edit(p, letter, 0, repeat);
    break;
  case 'B':
    if ((second = accept_one_of(p, "NZ")) >= 0)
      add(p, ABIES_EDIT_BLANK_ZERO, second);
    else
      data_edit(p, letter, 0, repeat);
    break;
  case 'D':
    if ((second = accept_one_of(p, "PC")) >= 0)
      add(p, ABIES_EDIT_DECIMAL_COMMA, second);
    else if (accept(p, 'T'))
      defined_edit(p, repeat);
    else
      data_edit(p, letter, 0, repeat);
    break;
  case 'E':
    second = accept_one_of(p, "NSX");
    data_edit(p, letter, second < 0 ? 0 : "NSX"[second], repeat);
    break;
  case 'H':
    hollerith_text(p, count);
    break;
  case 'P':
    add(p, ABIES_EDIT_SCALE, count == ABIES_ABSENT ? 1 : count);
    break;
  case 'R':
    rounding_edit(p);
    break;
  case 'S':
    add(p, ABIES_EDIT_SIGN_PLUS, accept_one_of(p, "SP") == 1);
    break;
  case 'T':
    tab_edit(p);
    break;
  case 'X':
    add(p, ABIES_EDIT_MOVE, count == ABIES_ABSENT ? 1 : count);
    break;
  default:
    fail_with(p, "Unknown '?' edit descriptor in FORMAT", letter);
  }
}

/* Returns false after the parenthesis that ends the format. */
static bool item(parser *p) {
  if (peek(p) == '+' || peek(p) == '-') {
    add(p, ABIES_EDIT_SCALE, signed_number(p));
    if (!accept(p, 'P'))
      fail(p, "Invalid FORMAT: signed integer may appear only before 'P'");
    return true;
  }
  const int32_t count = optional_number(p);
  const int c = peek(p);
  if (c == END_OF_TEXT) {
    fail(p, "FORMAT missing at least one ')'");
    return true;
  }
  if (c == '\'' || c == '"') {
    quoted_text(p, add(p, ABIES_EDIT_TEXT, 0));
    return true;
  }
  ++p->at;
  if (abies_is_letter(c))
    lettered_edit(p, c, count);
  else if (c == '(')
    open_group(p, count > 0 ? count : 1);
  else if (c == ')' && p->group == NO_GROUP)
    return false;
  else if (c == ')')
    close_group(p);
  else if (c == '*' && accept(p, '('))
    open_group(p, ABIES_ABSENT);
  else if (c == '*')
    fail(p, "Invalid FORMAT: '*' may appear only before '('");
  else if (c == '/')
    add(p, ABIES_EDIT_SLASH, count > 0 ? count : 1);
  else if (c == ':')
    add(p, ABIES_EDIT_COLON, 0);
  else if (c == '$' || c == '\\')
    add(p, ABIES_EDIT_NO_ADVANCE, 0);
  else if (c != ',')
    fail(p, "Invalid character in FORMAT");
  return true;
}

static void parse(abies_format *format, const char *text, size_t length) {
  if (length >= format->text_capacity) {
    format->text_capacity = length + 1;
    free(format->source);
    format->source = abies_malloc(2 * format->text_capacity, NULL, 0);
    format->literals = format->source + format->text_capacity;
  }
  format->count = 0;
  parser p = {format, text, (int32_t)length, 0, 0, NO_GROUP, 0, -1, false};
  if (peek(&p) == END_OF_TEXT)
    fail(&p, "Empty or badly assigned FORMAT");
  else if (!accept(&p, '('))
    fail(&p, "FORMAT lacks initial '('");
  for (bool more = true; more && !p.failed;) {
    const int32_t count = format->count;
    more = item(&p);
    if (p.failed)
      format->count = count;
  }
  abies_edit *last = add(&p, p.failed ? ABIES_EDIT_FAULT : ABIES_EDIT_END, 0);
  last->link = p.last_data >= p.reversion ? p.reversion : ABIES_ABSENT;
  format->is_closed = !p.failed;
  format->source_length = p.failed ? length : (size_t)p.at;
  memcpy(format->source, text, format->source_length);
}

abies_format *abies_compile_format(abies_format_cache *cache, const char *text, size_t length) {
  if (!text)
    text = "", length = 0;
  if (length > INT32_MAX / 2)
    length = INT32_MAX / 2;
  const uint32_t hash = (uint32_t)(uintptr_t)text * 2654435769u;
  abies_format **slot = &cache->slots[(hash >> 24) % ABIES_FORMAT_CACHE_SIZE];
  abies_format *format = *slot;
  if (!format) {
    format = *slot = abies_malloc(sizeof *format, NULL, 0);
    memset(format, 0, sizeof *format);
  } else if (format->is_closed && format->source_length <= length &&
             memcmp(format->source, text, format->source_length) == 0) {
    return format;
  }
  parse(format, text, length);
  return format;
}
