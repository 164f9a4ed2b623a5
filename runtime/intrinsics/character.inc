/* Comparing, trimming and searching strings of one kind. Lengths count characters. */

#define CHAR UNSIGNED

static int64_t KINDED(trimmed_length)(const CHAR *text, int64_t length) {
#if KIND == 1
  while (length >= 8 && memcmp(text + length - 8, "        ", 8) == 0)
    length -= 8;
#endif
  while (length > 0 && text[length - 1] == ' ')
    --length;
  return length;
}

static int64_t KINDED(leading_blanks)(const CHAR *text, int64_t length) {
  int64_t count = 0;
  while (count < length && text[count] == ' ')
    ++count;
  return count;
}

static int KINDED(compare_with_blanks)(const CHAR *text, int64_t length) {
  length = KINDED(trimmed_length)(text, length);
  if (length == 0)
    return 0;
  return text[KINDED(leading_blanks)(text, length)] < ' ' ? -1 : 1;
}

int32_t KINDED(_FortranACharacterCompareScalar)(const CHAR *x, const CHAR *y, int64_t x_length,
                                                int64_t y_length) {
  const int64_t common = x_length < y_length ? x_length : y_length;
#if KIND == 1
  const int order = common > 0 ? memcmp(x, y, (size_t)common) : 0;
  if (order != 0)
    return order < 0 ? -1 : 1;
#else
  for (int64_t i = 0; i < common; ++i)
    if (x[i] != y[i])
      return x[i] < y[i] ? -1 : 1;
#endif
  if (x_length > common)
    return KINDED(compare_with_blanks)(x + common, x_length - common);
  return y_length > common ? -KINDED(compare_with_blanks)(y + common, y_length - common) : 0;
}

static const CHAR *KINDED(find)(const CHAR *text, int64_t length, CHAR wanted) {
#if KIND == 1
  if (length > 8)
    return memchr(text, wanted, (size_t)length);
#endif
  for (int64_t i = 0; i < length; ++i)
    if (text[i] == wanted)
      return text + i;
  return NULL;
}

int64_t KINDED(_FortranAIndex)(const CHAR *text, int64_t length, const CHAR *part,
                               int64_t part_length, bool back) {
  if (part_length > length)
    return 0;
  if (part_length == 0)
    return back ? length + 1 : 1;
  const size_t bytes = (size_t)part_length * sizeof(CHAR);
  const int64_t starts = length - part_length + 1;
  if (back) {
    for (int64_t i = starts - 1; i >= 0; --i)
      if (text[i] == part[0] && memcmp(text + i, part, bytes) == 0)
        return i + 1;
    return 0;
  }
  for (const CHAR *at = text; (at = KINDED(find)(at, starts - (at - text), part[0])); ++at)
    if (part_length == 1 ||
        (at[part_length - 1] == part[part_length - 1] && memcmp(at, part, bytes) == 0))
      return at - text + 1;
  return 0;
}

/* The position of the first or last character whose membership of the set is `wanted`. */
static int64_t KINDED(find_by_set)(const CHAR *text, int64_t length, const CHAR *set,
                                   int64_t set_length, bool back, bool wanted) {
  const int64_t step = back ? -1 : 1;
  int64_t i = back ? length - 1 : 0;
#if KIND == 1
  if (length > 16 && set_length > 4) {
    bool in_set[256] = {false};
    for (int64_t k = 0; k < set_length; ++k)
      in_set[set[k]] = true;
    for (; length > 0; --length, i += step)
      if (in_set[text[i]] == wanted)
        return i + 1;
  }
#endif
  for (; length > 0; --length, i += step)
    if ((KINDED(find)(set, set_length, text[i]) != NULL) == wanted)
      return i + 1;
  return 0;
}

int64_t KINDED(_FortranAScan)(const CHAR *text, int64_t length, const CHAR *set, int64_t set_length,
                              bool back) {
  return KINDED(find_by_set)(text, length, set, set_length, back, true);
}

int64_t KINDED(_FortranAVerify)(const CHAR *text, int64_t length, const CHAR *set,
                                int64_t set_length, bool back) {
  return KINDED(find_by_set)(text, length, set, set_length, back, false);
}

static int64_t KINDED(search)(enum search search, const void *text, int64_t length,
                              const void *other, int64_t other_length, bool back) {
  if (search == INDEX)
    return KINDED(_FortranAIndex)(text, length, other, other_length, back);
  return KINDED(find_by_set)(text, length, other, other_length, back, search == SCAN);
}

#undef CHAR
#undef KIND
