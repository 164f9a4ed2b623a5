/* CHMOD: changes a file's permissions, by a mode such as '644' or 'u+x,go-w'. */
#include "legacy/legacy.h"

#include "system/file_system.h"
#include "system/text.h"
#include <errno.h>
#include <stdlib.h>

enum { ALL_BITS = 07777, TYPE_BITS = 0170000, DIRECTORY = 0040000 };

/* Joins the bits of the letters that the text starts with, and moves past them. */
static int take_letters(const char **text, const char *letters, const int *bits) {
  int joined = 0;
  for (const char *letter; **text && (letter = strchr(letters, **text)); ++*text)
    joined |= bits[letter - letters];
  return joined;
}

static int unmasked_bits(void) {
  const int32_t mask = abies_os_set_creation_mask(0);
  abies_os_set_creation_mask(mask);
  return ALL_BITS & ~mask;
}

/* Applies one clause, such as go-w, and moves past it. Returns -1 if there is none. */
static int apply_clause(const char **text, int permissions, bool is_directory) {
  const int named = take_letters(text, "ugoa", (const int[]){04700, 02070, 01007, ALL_BITS});
  const int affected = named ? named : unmasked_bits();
  if (!**text || !strchr("+-=", **text))
    return -1;
  while (**text && strchr("+-=", **text)) {
    const char operation = *(*text)++;
    const int rights[] = {0444,
                          0222,
                          0111,
                          is_directory || permissions & 0111 ? 0111 : 0,
                          06000,
                          01000,
                          (permissions >> 6 & 7) * 0111,
                          (permissions >> 3 & 7) * 0111,
                          (permissions & 7) * 0111};
    const int bits = take_letters(text, "rwxXstugo", rights) & affected;
    if (operation == '=')
      permissions &= named ? ~named : 0;
    permissions = operation == '-' ? permissions & ~bits : permissions | bits;
  }
  return permissions;
}

/* Returns -1 for a mode that is not valid. */
static int apply_mode(const char *text, int permissions, bool is_directory) {
  if (*text >= '0' && *text <= '7') {
    char *end;
    const long number = strtol(text, &end, 8);
    return *end || number > ALL_BITS ? -1 : (int)number;
  }
  do
    permissions = apply_clause(&text, permissions, is_directory);
  while (permissions >= 0 && *text++ == ',');
  return permissions >= 0 && text[-1] == '\0' ? permissions : -1;
}

int32_t chmod_(const char *path, const char *mode, size_t path_length, size_t mode_length) {
  char *name = abies_trimmed_c_string(path, (int64_t)path_length, NULL, 0);
  char *text = abies_trimmed_c_string(mode, (int64_t)mode_length, NULL, 0);
  int32_t values[ABIES_STAT_VALUES] = {0};
  int error = abies_os_stat_path(name, true, values);
  if (!error) {
    const int permissions =
        apply_mode(text, values[2] & ALL_BITS, (values[2] & TYPE_BITS) == DIRECTORY);
    error = permissions < 0 ? EINVAL : abies_os_set_permissions(name, permissions);
  }
  free(name);
  free(text);
  return error;
}
