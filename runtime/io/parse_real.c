/* Input fields that hold a REAL: decimal, hexadecimal, infinite or not a number. */
#include "io/decimal.h"
#include "io/edit.h"
#include "io/text.h"

enum { END_OF_FIELD = -1, HUGE_EXPONENT = 100000000 };

typedef struct scanner {
  const char *text;
  int64_t at, length, end;
  bool blank_zero;
} scanner;

/* The next character that counts. */
static inline int peek(scanner *s) {
  for (; s->at < s->end; ++s->at) {
    if (s->at < s->length && !abies_is_blank(s->text[s->at]))
      return (unsigned char)s->text[s->at];
    if (s->blank_zero)
      return '0';
  }
  return END_OF_FIELD;
}

static void skip_blanks(scanner *s) {
  while (s->at < s->length && abies_is_blank(s->text[s->at]))
    ++s->at;
}

/* Returns whether it is a minus. */
static bool scan_sign(scanner *s) {
  const int c = peek(s);
  s->at += c == '+' || c == '-';
  return c == '-';
}

static bool accept_word(scanner *s, const char *word) {
  const int64_t length = (int64_t)strlen(word);
  if (s->length - s->at < length || !abies_is_word(s->text + s->at, length, word))
    return false;
  s->at += length;
  return true;
}

static bool scan_special(scanner *s, abies_real *real) {
  if (accept_word(s, "INFINITY") || accept_word(s, "INF")) {
    real->value_class = ABIES_INFINITE;
  } else if (accept_word(s, "NAN")) {
    real->value_class = ABIES_NOT_A_NUMBER;
    if (accept_word(s, "(")) {
      while (s->at < s->length && s->text[s->at] != ')')
        ++s->at;
      if (!accept_word(s, ")"))
        return false;
    }
  } else {
    return false;
  }
  skip_blanks(s);
  return s->at == s->length;
}

static bool scan_exponent(scanner *s, int64_t *exponent) {
  const int64_t start = s->at;
  skip_blanks(s);
  const bool negative = scan_sign(s);
  /* Old programs leave the digits of an exponent blank. */
  const bool is_blank = s->at < s->length && abies_is_blank(s->text[s->at]);
  if (!abies_is_digit(peek(s)) && !is_blank && (s->at == start || !abies_is_blank(s->text[start])))
    return false;
  int64_t value = 0;
  for (int c; abies_is_digit(c = peek(s)); ++s->at)
    if (value < HUGE_EXPONENT)
      value = 10 * value + (c - '0');
  *exponent = negative ? -value : value;
  return true;
}

static int clamp_exponent(int64_t exponent) {
  if (exponent > HUGE_EXPONENT)
    return HUGE_EXPONENT;
  return exponent < -HUGE_EXPONENT ? -HUGE_EXPONENT : (int)exponent;
}

/* These leave the value infinite on overflow. */
static bool scan_hexadecimal(const abies_io *io, scanner *s, abies_real *real) {
  abies_wide bits = {0, 0};
  int64_t exponent = 0, stated = 0;
  bool after_point = false, has_digits = false;
  for (int c; (c = peek(s)) != END_OF_FIELD; ++s->at) {
    const unsigned digit = abies_digit_value(c);
    if (c == abies_decimal_mark(io) && !after_point) {
      after_point = true;
    } else if (digit >= 16) {
      break;
    } else if (bits.high >> 60) {
      bits.low |= digit != 0;
      exponent += after_point ? 0 : 4;
    } else {
      bits = abies_wide_with(abies_wide_left(bits, 4), digit, 0);
      exponent -= after_point ? 4 : 0;
    }
    has_digits |= digit < 16;
  }
  if (abies_upper(peek(s)) == 'P' && (++s->at, !scan_exponent(s, &stated)))
    return false;
  const int spare = 128 - abies_wide_length(bits);
  if (spare < 128)
    abies_real_round(real, abies_wide_left(bits, spare), clamp_exponent(exponent + stated - spare),
                     io->modes.rounding);
  return has_digits && peek(s) == END_OF_FIELD;
}

static bool scan_decimal(const abies_io *io, scanner *s, const abies_edit *edit, abies_real *real) {
  abies_decimal decimal;
  decimal.digits = decimal.storage;
  decimal.truncated = false;
  const int mark = abies_decimal_mark(io);
  int count = 0, c;
  int64_t exponent = 0;
  bool after_point = false, has_digits = false;
  for (;; ++s->at) {
    c = peek(s);
    if (abies_is_digit(c)) {
      has_digits = true;
      if (count == 0 && c == '0') {
        exponent -= after_point;
        continue;
      }
      exponent += !after_point;
      if (count < ABIES_MAX_DIGITS)
        decimal.storage[count++] = (char)c;
      else
        decimal.truncated |= c != '0';
    } else if (c == mark && !after_point) {
      after_point = true;
    } else {
      break;
    }
  }
  if (!edit && !has_digits && !after_point)
    return false;

  int64_t stated = edit ? -(int64_t)io->modes.scale : 0;
  if (c != END_OF_FIELD) {
    const int letter = abies_upper(c);
    if (letter == 'E' || letter == 'D' || letter == 'Q')
      ++s->at;
    else if (c != '+' && c != '-')
      return false;
    if (!scan_exponent(s, &stated) || peek(s) != END_OF_FIELD)
      return false;
  }
  if (edit && !after_point && edit->digits > 0)
    exponent -= edit->digits;

  decimal.count = count;
  decimal.exponent = clamp_exponent(exponent + stated);
  abies_decimal_to_real(&decimal, real, io->modes.rounding);
  return true;
}

static inline const char *append_digits(const char *at, const char *end, uint64_t *value) {
  uint64_t sum = *value;
  for (; at < end && abies_is_digit(*at); ++at)
    sum = 10 * sum + (uint64_t)(*at - '0');
  *value = sum;
  return at;
}

/* Takes the usual forms quickly: up to 19 digits, no blanks inside, and a letter for an exponent.
   Returns false, having done nothing, for any other. */
static bool scan_usual(const abies_io *io, const abies_field *field, const abies_edit *edit,
                       abies_real *real) {
  const char *at = field->text, *end = at + field->length;
  while (at < end && *at == ' ')
    ++at;
  if (at == end || io->modes.blank_zero)
    return false;
  real->negative = *at == '-';
  at += *at == '-' || *at == '+';
  uint64_t significand = 0, stated = 0;
  const char *first = at;
  at = append_digits(at, end, &significand);
  int64_t digits = at - first, power = edit && edit->digits > 0 ? -edit->digits : 0;
  if (at < end && *at == abies_decimal_mark(io)) {
    first = ++at;
    at = append_digits(at, end, &significand);
    digits += at - first;
    power = first - at;
  }
  if (end - at >= 2 && (abies_upper(*at) == 'E' || abies_upper(*at) == 'D')) {
    const char sign = *++at;
    first = at += sign == '-' || sign == '+';
    at = append_digits(at, end, &stated);
    if (at == first || at - first > 4)
      return false;
    power += sign == '-' ? -(int64_t)stated : (int64_t)stated;
  } else if (edit) {
    power -= io->modes.scale;
  }
  while (at < end && *at == ' ')
    ++at;
  if (at < end || digits == 0 || digits > 19)
    return false;
  abies_integer_to_real(significand, clamp_exponent(power), real, io->modes.rounding);
  return true;
}

/* Sets `*is_special` if the field spells an infinity or a NaN. */
static bool scan_any(abies_io *io, const abies_field *field, const abies_edit *edit,
                     abies_real *real, bool *is_special) {
  scanner s = {field->text, 0, field->length, abies_field_end(io, field), io->modes.blank_zero};
  skip_blanks(&s);
  real->negative = scan_sign(&s);
  skip_blanks(&s);
  const int first = s.at < s.length ? abies_upper(s.text[s.at]) : END_OF_FIELD;
  *is_special = first == 'I' || first == 'N';
  bool is_valid;
  if (*is_special)
    is_valid = scan_special(&s, real);
  else if (first == '0' && s.at + 1 < s.length && abies_upper(s.text[s.at + 1]) == 'X')
    is_valid = accept_word(&s, "0X") && scan_hexadecimal(io, &s, real);
  else
    is_valid = scan_decimal(io, &s, edit, real);
  return is_valid ||
         abies_io_fail(io, ABIES_IOSTAT_BAD_REAL,
                       "Bad real input data at column %lld of record %lld",
                       (long long)(field->column + s.at + 1), (long long)io->record->number);
}

bool abies_parse_real(abies_io *io, const abies_field *field, const abies_edit *edit,
                      const abies_item *item) {
  abies_real real = {abies_real_layout_of(item->kind), ABIES_FINITE, false, {0, 0}, 0};
  bool is_special = false;
  if (!scan_usual(io, field, edit, &real) && !scan_any(io, field, edit, &real, &is_special))
    return false;
  abies_real_store(&real, item->address);
  return is_special || real.value_class == ABIES_FINITE ||
         abies_io_fail(io, ABIES_IOSTAT_REAL_OVERFLOW,
                       "Real or complex input value overflows type");
}
