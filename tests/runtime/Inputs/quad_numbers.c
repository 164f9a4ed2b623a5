/* Checks the text of REAL(16) values, both ways, against glibc's exact conversions. */
#define _GNU_SOURCE
#include "abies.h"

#include <fenv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __clang__ /* glibc declares these for GCC only. */
__float128 strtof128(const char *, char **);
int strfromf128(char *, size_t, const char *, __float128);
#endif

void *_FortranAioBeginInternalFormattedOutput(char *, int64_t, const char *, int64_t, void *,
                                              void *, int64_t, const char *, int32_t);
void *_FortranAioBeginInternalFormattedInput(char *, int64_t, const char *, int64_t, void *, void *,
                                             int64_t, const char *, int32_t);
void *_FortranAioBeginInternalListOutput(char *, int64_t, void *, int64_t, const char *, int32_t);
bool _FortranAioOutputDescriptor(void *, const void *);
bool _FortranAioInputDescriptor(void *, const void *);
int32_t _FortranAioEndIoStatement(void *);

enum { WIDTH = 100 };
static char text[WIDTH + 1];

/* A null format is list-directed. */
static void write_text(const char *format, abies_real16 x) {
  const abies_array1 item = abies_vector(&x, ABIES_REAL16, sizeof x, 1);
  void *io = format ? _FortranAioBeginInternalFormattedOutput(
                          text, WIDTH, format, (int64_t)strlen(format), 0, 0, 0, 0, 0)
                    : _FortranAioBeginInternalListOutput(text, WIDTH, 0, 0, 0, 0);
  _FortranAioOutputDescriptor(io, &item);
  _FortranAioEndIoStatement(io);
}

static abies_real16 read_text(const char *format) {
  abies_real16 x;
  const abies_array1 item = abies_vector(&x, ABIES_REAL16, sizeof x, 1);
  void *io = _FortranAioBeginInternalFormattedInput(text, WIDTH, format, (int64_t)strlen(format), 0,
                                                    0, 0, 0, 0);
  _FortranAioInputDescriptor(io, &item);
  _FortranAioEndIoStatement(io);
  return x;
}

static void expect(abies_real16 actual, abies_real16 expected, const char *what) {
  if (abies_bits_of_f128(actual) == abies_bits_of_f128(expected))
    return;
  printf("%s is wrong for %s\n", what, text);
  exit(1);
}

static void check(abies_real16 x, int digits) {
  write_text(NULL, x);
  expect(strtof128(text, NULL), x, "list-directed output");
  write_text("(EX0.0)", x);
  expect(strtof128(text, NULL), x, "EX output");
  expect(read_text("(F100.0)"), x, "hexadecimal input");

  static const struct {
    const char *name;
    int mode;
  } roundings[] = {
      {"RN", FE_TONEAREST}, {"RU", FE_UPWARD}, {"RD", FE_DOWNWARD}, {"RZ", FE_TOWARDZERO}};
  for (int i = 0; i < 4; ++i) {
    char format[32], theirs[WIDTH];
    fesetround(roundings[i].mode);
    snprintf(format, sizeof format, "%%.%dE", digits);
    strfromf128(theirs, sizeof theirs, format, x);
    const abies_real16 rounded = strtof128(theirs, NULL);
    fesetround(FE_TONEAREST);
    snprintf(format, sizeof format, "(%s,ES0.%dE0)", roundings[i].name, digits);
    write_text(format, x);
    const char *ours = strchr(text, 'E'), *exponent = strchr(theirs, 'E');
    if (strncmp(text, theirs, (size_t)(ours - text + 1)) != 0 ||
        atoi(ours + 1) != atoi(exponent + 1)) {
      printf("%s gives %s, not %s\n", format, text, theirs);
      exit(1);
    }
    snprintf(format, sizeof format, "(%s,F100.0)", roundings[i].name);
    if (!__builtin_isinf(rounded))
      expect(read_text(format), rounded, format);
  }
}

static uint64_t next_random(void) {
  static uint64_t state = 88172645463325252u;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

int main(void) {
  const abies_uint128 one = 1, fraction = (one << 112) - 1;
  const abies_uint128 edges[] = {1, fraction, fraction + 1, 0x3fff * (one << 112),
                                 0x7fff * (one << 112) - 1};
  for (size_t i = 0; i < sizeof edges / sizeof *edges; ++i)
    check(abies_real16_from_bits(edges[i]), 40);
  for (int i = 0; i < 600; ++i) {
    const uint64_t high = next_random(), low = next_random();
    const abies_uint128 exponent = i % 10 ? 0x3fff - 130 + high % 260 : high % 0x7fff;
    const abies_uint128 bits =
        ((abies_uint128)high << 64 | low) & fraction & ~one << (i % 3 ? 0 : low % 112);
    check(abies_real16_from_bits((abies_uint128)(i % 2) << 127 | exponent << 112 | bits),
          1 + i % 45);
  }
  return 0;
}
