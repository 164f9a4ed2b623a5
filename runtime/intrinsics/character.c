/* Character comparison, and ADJUSTL, ADJUSTR, INDEX, REPEAT, SCAN, TRIM and VERIFY. */
#include "intrinsics/character.h"

#include "intrinsics/arguments.h"
#include "intrinsics/kinds.h"
#include "memory/copy.h"
#include "memory/storage.h"

enum search { INDEX, SCAN, VERIFY };

#define KIND 1
#include "intrinsics/character.inc"
#define KIND 2
#include "intrinsics/character.inc"
#define KIND 4
#include "intrinsics/character.inc"

int abies_compare_characters(const void *x, int64_t x_bytes, const void *y, int64_t y_bytes,
                             int kind) {
  if (kind == 1)
    return _FortranACharacterCompareScalar1(x, y, x_bytes, y_bytes);
  if (kind == 2)
    return _FortranACharacterCompareScalar2(x, y, x_bytes / 2, y_bytes / 2);
  return _FortranACharacterCompareScalar4(x, y, x_bytes / 4, y_bytes / 4);
}

static int64_t trimmed_bytes(const void *text, int64_t bytes, int type_code) {
  if (type_code == ABIES_CHARACTER1)
    return trimmed_length1(text, bytes);
  if (type_code == ABIES_CHARACTER2)
    return 2 * trimmed_length2(text, bytes / 2);
  return 4 * trimmed_length4(text, bytes / 4);
}

static int64_t leading_blank_bytes(const void *text, int64_t bytes, int type_code) {
  if (type_code == ABIES_CHARACTER1)
    return leading_blanks1(text, bytes);
  if (type_code == ABIES_CHARACTER2)
    return 2 * leading_blanks2(text, bytes / 2);
  return 4 * leading_blanks4(text, bytes / 4);
}

void _FortranATrim(abies_descriptor *result, const abies_descriptor *string, const char *file,
                   int32_t line) {
  const int64_t bytes = trimmed_bytes(string->base, string->elem_len, string->type);
  char *copy = abies_malloc((size_t)bytes, file, line);
  abies_copy_element(copy, string->base, bytes);
  abies_establish(result, string->type, bytes, copy, 0, NULL, ABIES_ALLOCATABLE);
}

void _FortranARepeat(abies_descriptor *result, const abies_descriptor *string, int64_t copies,
                     const char *file, int32_t line) {
  const int64_t bytes = string->elem_len;
  if (copies < 0)
    abies_crash(file, line, "REPEAT: NCOPIES=%lld is negative", (long long)copies);
  if (bytes > 1 && copies > INT64_MAX / bytes)
    abies_crash(file, line, "REPEAT: the result is too long");
  abies_allocate_result(result, string->type, bytes * copies, 0, NULL, file, line);
  if (bytes == 1)
    memset(result->base, *(const unsigned char *)string->base, (size_t)copies);
  else
    abies_copy_run(result->base, bytes, string->base, 0, copies, bytes);
}

static void adjust(abies_descriptor *result, const abies_descriptor *string, bool right,
                   const char *file, int line) {
  const int64_t bytes = string->elem_len;
  const int type = string->type, kind = abies_kind_of(type);
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, string);
  abies_allocate_result(result, type, bytes, string->rank, extents, file, line);
  char *out = result->base;
  abies_cursor in;
  abies_cursor_start(&in, string);
  for (int64_t n = bytes ? abies_element_count(string) : 0; n > 0; --n, out += bytes) {
    if (right) {
      const int64_t kept = trimmed_bytes(in.at, bytes, type);
      abies_pad_with_blanks(out, bytes - kept, kind);
      abies_copy_element(out + bytes - kept, in.at, kept);
    } else {
      const int64_t blanks = leading_blank_bytes(in.at, bytes, type);
      abies_copy_element(out, in.at + blanks, bytes - blanks);
      abies_pad_with_blanks(out + bytes - blanks, blanks, kind);
    }
    abies_cursor_next(&in);
  }
}

void _FortranAAdjustl(abies_descriptor *result, const abies_descriptor *string, const char *file,
                      int32_t line) {
  adjust(result, string, false, file, line);
}

void _FortranAAdjustr(abies_descriptor *result, const abies_descriptor *string, const char *file,
                      int32_t line) {
  adjust(result, string, true, file, line);
}

static void search_elements(enum search search, abies_descriptor *result,
                            const abies_descriptor *string, const abies_descriptor *other,
                            const abies_descriptor *back, int result_kind, const char *file,
                            int line) {
  static const char *const names[] = {"INDEX", "SCAN", "VERIFY"};
  const bool has_back = abies_is_present(back);
  const abies_descriptor *shape = string->rank ? string : other->rank || !has_back ? other : back;
  abies_check_conformable(names[search], shape, other, "the second argument", file, line);
  int64_t extents[ABIES_MAX_RANK];
  abies_get_extents(extents, shape);
  abies_allocate_result(result, abies_type_code(ABIES_CATEGORY_INTEGER, result_kind), result_kind,
                        shape->rank, extents, file, line);
  abies_cursor strings, others, backs;
  abies_cursor_start(&strings, string);
  abies_cursor_start(&others, other);
  if (has_back) {
    abies_check_conformable(names[search], shape, back, "BACK=", file, line);
    abies_cursor_start(&backs, back);
  }
  const int kind = abies_kind_of(string->type);
  int64_t (*const search_one)(enum search, const void *, int64_t, const void *, int64_t, bool) =
      kind == 1   ? search1
      : kind == 2 ? search2
                  : search4;
  char *out = result->base;
  for (int64_t n = abies_element_count(shape); n > 0; --n, out += result_kind) {
    const bool backward = has_back && abies_load_logical(backs.at, back->elem_len);
    abies_store_integer(out, result_kind,
                        search_one(search, strings.at, string->elem_len / kind, others.at,
                                   other->elem_len / kind, backward));
    abies_cursor_next(&strings);
    abies_cursor_next(&others);
    if (has_back)
      abies_cursor_next(&backs);
  }
}

void _FortranAIndex(abies_descriptor *result, const abies_descriptor *string,
                    const abies_descriptor *substring, const abies_descriptor *back, int32_t kind,
                    const char *file, int32_t line) {
  search_elements(INDEX, result, string, substring, back, kind, file, line);
}

void _FortranAScan(abies_descriptor *result, const abies_descriptor *string,
                   const abies_descriptor *set, const abies_descriptor *back, int32_t kind,
                   const char *file, int32_t line) {
  search_elements(SCAN, result, string, set, back, kind, file, line);
}

void _FortranAVerify(abies_descriptor *result, const abies_descriptor *string,
                     const abies_descriptor *set, const abies_descriptor *back, int32_t kind,
                     const char *file, int32_t line) {
  search_elements(VERIFY, result, string, set, back, kind, file, line);
}
