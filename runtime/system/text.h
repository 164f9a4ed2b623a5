/* Fortran strings on their way to the operating system. */
#ifndef ABIES_SYSTEM_TEXT_H
#define ABIES_SYSTEM_TEXT_H

#include "core/error.h"
#include "include/abies.h"

#include <string.h>

/* Returns a terminated copy, which the caller frees. */
static inline char *abies_c_string(const char *text, size_t length, const char *file, int line) {
  char *copy = abies_malloc(length + 1, file, line);
  if (length > 0)
    memcpy(copy, text, length);
  copy[length] = '\0';
  return copy;
}

static inline char *abies_trimmed_c_string(const char *text, int64_t length, const char *file,
                                           int line) {
  return abies_c_string(text, (size_t)abies_trimmed_length(text, length), file, line);
}

#endif
