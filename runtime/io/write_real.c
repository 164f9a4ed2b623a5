/* F, E, D, EN, ES, EX, G and list-directed output of REAL. Each edit plans a `number`, whose length
   is known before a character of it is written. */
#include "io/decimal.h"
#include "io/edit.h"

#include <string.h>

typedef struct number {
  abies_real value;
  const char *word; /* "Inf" and "NaN" are the whole number; "0X" starts one */
  char sign;
  int64_t point;    /* how many of the digits come before the point; may be negative */
  int64_t fraction; /* the digits after it */
  bool leading_zero;
  char exponent_letter;
  int64_t exponent;
  int64_t exponent_digits; /* zero if there is no exponent */
  bool exponent_overflows;
  abies_decimal decimal;
} number;

static void start_number(const abies_io *io, number *n, const abies_item *item) {
  n->value = abies_real_load(abies_real_layout_of(item->kind), item->address);
  n->sign = n->value.negative ? '-' : io->modes.sign_plus ? '+' : 0;
  n->word = n->value.value_class == ABIES_INFINITE ? "Inf" : NULL;
  if (n->value.value_class == ABIES_NOT_A_NUMBER) {
    n->word = "NaN";
    n->sign = 0;
  }
  n->leading_zero = n->exponent_overflows = false;
  n->exponent_letter = 0;
  n->point = n->fraction = n->exponent_digits = 0;
}

static bool is_finite(const number *n) { return n->value.value_class == ABIES_FINITE; }
static int64_t at_least_zero(int64_t value) { return value > 0 ? value : 0; }

static int64_t length_of(const number *n) {
  if (!is_finite(n))
    return (n->sign != 0) + 3;
  return (n->sign != 0) + (n->word ? 2 : 0) + n->leading_zero + at_least_zero(n->point) + 1 +
         n->fraction + (n->exponent_letter != 0) + (n->exponent_digits > 0) + n->exponent_digits;
}

/* Writes `count` digits from index `first`. Those that are not stored are zero. */
static char *put_digits(char *out, const abies_decimal *decimal, int64_t first, int64_t count) {
  const char *digits = decimal->digits;
  const uint64_t stored = (uint64_t)decimal->count;
  for (int64_t i = first; i < first + count; ++i)
    *out++ = (uint64_t)i < stored ? digits[i] : '0';
  return out;
}

static void render(const abies_io *io, const number *n, char *out) {
  if (n->sign)
    *out++ = n->sign;
  for (const char *c = n->word; c && *c; ++c)
    *out++ = *c;
  if (!is_finite(n))
    return;
  if (n->leading_zero)
    *out++ = '0';
  out = put_digits(out, &n->decimal, 0, n->point);
  *out++ = abies_decimal_mark(io);
  out = put_digits(out, &n->decimal, n->point, n->fraction);
  if (n->exponent_letter)
    *out++ = n->exponent_letter;
  if (n->exponent_digits == 0)
    return;
  *out++ = n->exponent < 0 ? '-' : '+';
  uint64_t magnitude = (uint64_t)(n->exponent < 0 ? -n->exponent : n->exponent);
  for (int64_t i = n->exponent_digits - 1; i >= 0; --i, magnitude /= 10)
    out[i] = (char)('0' + magnitude % 10);
}

/* `digits` is the e of Ew.dEe. Without it, the letter makes way for a third digit. */
static void plan_exponent(number *n, char letter, int64_t exponent, int32_t digits) {
  int needed = 1;
  for (int64_t rest = exponent / 10; rest != 0; rest /= 10)
    ++needed;
  n->exponent = exponent;
  n->exponent_letter = digits == ABIES_ABSENT && needed > 2 ? 0 : letter;
  n->exponent_overflows = digits > 0 && needed > digits;
  const int least = digits == ABIES_ABSENT ? 2 : digits;
  n->exponent_digits = needed > least ? needed : least;
}

static void plan_fixed(const abies_io *io, number *n, int64_t places, int32_t scale) {
  abies_decimal *decimal = &n->decimal;
  if (places != ABIES_ABSENT) {
    abies_decimal_fixed(decimal, &n->value, places + scale, io->modes.rounding);
  } else {
    abies_decimal_shortest(decimal, &n->value);
    /* A whole number shows its own digits rather than zeros. */
    if (decimal->exponent + (int64_t)scale > decimal->count)
      abies_decimal_significant(decimal, &n->value, ABIES_MAX_DIGITS, io->modes.rounding);
  }
  n->point = decimal->count > 0 ? decimal->exponent + (int64_t)scale : 0;
  n->fraction = places != ABIES_ABSENT ? places : at_least_zero(decimal->count - n->point);
  n->leading_zero = n->point <= 0 && n->fraction == 0;
}

static int engineering_point(const abies_decimal *decimal) {
  return decimal->count > 0 ? ((decimal->exponent - 1) % 3 + 3) % 3 + 1 : 1;
}

static bool check_scale(abies_io *io, const abies_edit *edit, int32_t scale, int64_t places) {
  if (scale < 0 && scale <= -places)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_SCALE,
                         "Scale factor (kP) %d cannot be less than -d (%d)", (int)scale,
                         (int)-places);
  if (scale >= places + 2)
    return abies_io_fail(io, ABIES_IOSTAT_BAD_SCALE,
                         "Scale factor (kP) %d cannot be greater than d+2 (%d)", (int)scale,
                         (int)(places + 2));
  if (scale == 0 && edit->digits == 0 && edit->letter != 'G')
    return abies_io_fail(io, ABIES_IOSTAT_FORMAT, "Output edit descriptor %cw.d must have d>0",
                         edit->letter);
  return true;
}

static bool plan_scientific(abies_io *io, number *n, const abies_edit *edit, int32_t scale) {
  abies_decimal *decimal = &n->decimal;
  const bool is_shortest = edit->digits == ABIES_ABSENT && edit->width <= 0;
  const int64_t places = at_least_zero(edit->digits);
  if (!edit->variation && !check_scale(io, edit, scale, places))
    return false;
  if (!is_finite(n))
    return true;

  n->point = edit->variation ? 1 : scale;
  if (edit->variation == 'N') {
    abies_decimal_significant(decimal, &n->value, 1, ABIES_ROUND_ZERO);
    n->point = engineering_point(decimal);
  }
  n->fraction = !edit->variation && scale > 0 ? places - scale + 1 : places;
  if (n->point + n->fraction == 0 && (edit->width <= 0 || abies_wide_is_zero(n->value.significand)))
    n->fraction = 1;
  if (is_shortest)
    abies_decimal_shortest(decimal, &n->value);
  else if (n->point + n->fraction == 0) /* Gw.0 shows only the exponent */
    abies_decimal_significant(decimal, &n->value, 1, ABIES_ROUND_ZERO);
  else
    abies_decimal_significant(decimal, &n->value, n->point + n->fraction, io->modes.rounding);
  if (edit->variation == 'N')
    n->point = engineering_point(decimal);
  if (is_shortest)
    n->fraction = at_least_zero((decimal->count > 0 ? decimal->count : 1) - n->point);
  plan_exponent(n, edit->letter == 'D' ? 'D' : 'E',
                decimal->count > 0 ? decimal->exponent - n->point : 0, edit->exponent_digits);
  return true;
}

/* The first hexadecimal digit holds four significant bits. */
static void plan_hexadecimal(const abies_io *io, number *n, const abies_edit *edit) {
  const int length = abies_wide_length(n->value.significand);
  abies_wide bits = abies_wide_left(n->value.significand, 128 - length);
  int exponent = length ? n->value.exponent + length - 4 : 0;
  if (length > 0 && edit->digits > 0 && edit->digits < 31) {
    const int kept = 4 * (edit->digits + 1);
    bits = abies_wide_round(bits, 128 - kept, n->value.negative, io->modes.rounding);
    exponent += abies_wide_length(bits) - kept;
    bits = abies_wide_left(bits, 128 - abies_wide_length(bits));
  }
  abies_decimal *digits = &n->decimal;
  digits->digits = digits->storage;
  for (digits->count = 0; !abies_wide_is_zero(bits); bits = abies_wide_left(bits, 4))
    digits->digits[digits->count++] = "0123456789ABCDEF"[bits.high >> 60];
  n->word = "0X";
  n->point = 1;
  n->fraction = edit->digits > 0 ? edit->digits : at_least_zero(digits->count - 1);
  plan_exponent(n, 'P', exponent, (int32_t)at_least_zero(edit->exponent_digits));
}

/* The field is `width` wide, or as wide as it needs if that is not positive. */
static bool emit_number(abies_io *io, number *n, int64_t width) {
  int64_t length = length_of(n);
  if (width <= 0)
    width = length;
  if (length > width || n->exponent_overflows)
    return abies_emit_repeated(io, '*', width);
  if (length < width && is_finite(n) && n->point <= 0 && !n->leading_zero) {
    n->leading_zero = true;
    ++length;
  }
  char *out = abies_reserve(io, width);
  if (!out)
    return false;
  memset(out, ' ', (size_t)(width - length));
  render(io, n, out + width - length);
  return true;
}

static bool write_scientific(abies_io *io, number *n, const abies_edit *edit) {
  return plan_scientific(io, n, edit, io->modes.scale) && emit_number(io, n, edit->width);
}

static bool write_general(abies_io *io, number *n, const abies_edit *edit) {
  const int32_t digits =
      edit->digits != ABIES_ABSENT ? edit->digits : n->value.layout->decimal_precision;
  if (!is_finite(n) || (digits == 0 && edit->width > 0))
    return write_scientific(io, n, edit);
  abies_decimal_significant(&n->decimal, &n->value, digits > 0 ? digits : 1,
                            digits > 0 ? io->modes.rounding : ABIES_ROUND_ZERO);
  const int exponent = abies_wide_is_zero(n->value.significand) ? 1 : n->decimal.exponent;
  if (exponent < 0 || exponent > digits) {
    abies_edit scientific = *edit;
    if (edit->width <= 0 && edit->exponent_digits == ABIES_ABSENT)
      scientific.exponent_digits = 0;
    return write_scientific(io, n, &scientific);
  }
  const bool is_shortest = edit->digits == ABIES_ABSENT && edit->width <= 0;
  plan_fixed(io, n, is_shortest ? ABIES_ABSENT : at_least_zero((int64_t)edit->digits - exponent),
             0);
  if (edit->width <= 0)
    return emit_number(io, n, 0);
  const int64_t blanks = edit->exponent_digits > 0 ? edit->exponent_digits + (int64_t)2 : 4;
  if (length_of(n) > edit->width - blanks)
    return abies_emit_repeated(io, '*', edit->width);
  return emit_number(io, n, edit->width - blanks) && abies_emit_repeated(io, ' ', blanks);
}

bool abies_write_real(abies_io *io, const abies_edit *edit, const abies_item *item) {
  number n;
  start_number(io, &n, item);
  if (edit->letter == 'G')
    return write_general(io, &n, edit);
  if (edit->letter != 'F' && edit->variation != 'X')
    return write_scientific(io, &n, edit);
  if (is_finite(&n) && edit->letter == 'F')
    plan_fixed(io, &n, edit->width > 0 ? at_least_zero(edit->digits) : edit->digits,
               io->modes.scale);
  else if (is_finite(&n))
    plan_hexadecimal(io, &n, edit);
  return emit_number(io, &n, edit->width);
}

int abies_list_real(abies_io *io, const abies_item *item, char text[ABIES_MAX_LIST_NUMBER]) {
  number n;
  start_number(io, &n, item);
  if (is_finite(&n)) {
    const int precision = n.value.layout->decimal_precision;
    abies_decimal_significant(&n.decimal, &n.value, 1, io->modes.rounding);
    if (n.decimal.exponent >= 0 && n.decimal.exponent <= (precision > 6 ? precision : 6)) {
      plan_fixed(io, &n, ABIES_ABSENT, 0);
    } else {
      abies_decimal_shortest(&n.decimal, &n.value);
      n.point = 1;
      n.fraction = n.decimal.count - 1;
      plan_exponent(&n, 'E', n.decimal.exponent - 1, ABIES_ABSENT);
      n.exponent_letter = 'E';
    }
  }
  render(io, &n, text);
  return (int)length_of(&n);
}
