/* STAT= and ERRMSG=: an error is either handed to the program or fatal. */
#ifndef ABIES_CORE_STATUS_H
#define ABIES_CORE_STATUS_H

#include "core/descriptor.h"

enum abies_status {
  ABIES_STAT_VALUE_TOO_SHORT = -1,
  ABIES_STAT_OK = 0,
  ABIES_STAT_MISSING_VARIABLE = 1,
  ABIES_STAT_NOT_ALLOCATED = 11,
  ABIES_STAT_ALREADY_ALLOCATED = 12,
  ABIES_STAT_INVALID_EXTENT = 17,
  ABIES_STAT_INVALID_DESCRIPTOR = 18,
  ABIES_STAT_NO_MEMORY = 19,
  ABIES_STAT_INVALID_ARGUMENT_NUMBER = 107,
  ABIES_STAT_MISSING_ARGUMENT = 108,
  ABIES_STAT_MOVE_TO_ITSELF = 109,
  ABIES_STAT_NOT_WHOLE_ALLOCATION = 110,
  ABIES_STAT_MISSING_DIRECTORY = 111
};

/* An absent optional argument is a null descriptor or a descriptor of nothing. */
static inline bool abies_is_present(const abies_descriptor *d) { return d && d->base; }

/* Assigns to a character variable, cut or padded with blanks. Returns whether all of it fitted. */
bool abies_set_string(char *to, size_t room, const char *text, size_t length);

/* Returns `status`, having put its text in `message` if it is an error and `message` is present. */
int32_t abies_describe_status(enum abies_status status, const abies_descriptor *message);

/* The same for an error in a statement, which is fatal without STAT=. */
int32_t abies_fail(enum abies_status status, bool has_stat, const abies_descriptor *message,
                   const char *file, int line);

#endif
