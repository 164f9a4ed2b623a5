/* The specifiers whose value is one of a few words, such as ACCESS='DIRECT'. */
#ifndef ABIES_IO_SPECIFIERS_H
#define ABIES_IO_SPECIFIERS_H

#include "io/statement.h"

/* Choices that have no enumeration of their own among the properties of a connection. */
enum { ABIES_NO, ABIES_YES };
enum { ABIES_ACCESS_APPEND = ABIES_STREAM + 1 };
enum { ABIES_FORM_BINARY = ABIES_UNFORMATTED + 1 };
enum { ABIES_ACTION_READ, ABIES_ACTION_WRITE, ABIES_ACTION_READ_WRITE };
enum { ABIES_CONVERT_UNKNOWN, ABIES_CONVERT_NATIVE, ABIES_CONVERT_LITTLE_ENDIAN };
enum abies_status_choice {
  ABIES_STATUS_OLD,
  ABIES_STATUS_NEW,
  ABIES_STATUS_SCRATCH,
  ABIES_STATUS_REPLACE,
  ABIES_STATUS_UNKNOWN,
  ABIES_STATUS_KEEP,
  ABIES_STATUS_DELETE
};

const char *abies_specifier_word(enum abies_specifier specifier, int choice);
/* Does nothing unless the specifier is a changeable mode. */
void abies_set_mode(abies_modes *modes, enum abies_specifier specifier, int choice);
/* Copies a file name without its trailing blanks to the scratch buffer. */
void abies_request_path(abies_io *io, const char *path, int64_t length);

#endif
