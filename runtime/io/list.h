/* List-directed I/O, and the parts of it that namelist I/O and defined I/O build on. */
#ifndef ABIES_IO_LIST_H
#define ABIES_IO_LIST_H

#include "io/record.h"

typedef struct ABIES_MAY_ALIAS abies_namelist_item {
  ABIES_SLOT(const char *, name); /* in lower case */
  ABIES_SLOT(const abies_descriptor *, descriptor);
} abies_namelist_item;

typedef struct ABIES_MAY_ALIAS abies_namelist {
  ABIES_SLOT(const char *, name);
  int64_t count;
  ABIES_SLOT(const abies_namelist_item *, items);
  ABIES_SLOT(const struct abies_defined_io_table *, defined_io);
} abies_namelist;

/* Whether `width` more characters of output would overflow a line that is not empty. */
bool abies_list_line_is_full(const abies_io *io, int64_t width);

enum { ABIES_NO_CHARACTER = -1 };

/* Moves to the end of the line. A string that holds a whole file has many in its one record. */
void abies_list_skip_line(abies_io *io);
/* Moves past blanks, ends of records and namelist comments, and returns the character there, or
   ABIES_NO_CHARACTER with a condition set. */
int abies_list_peek(abies_io *io);
/* Moves to the next value, and returns false if it is null or there is none. */
bool abies_list_has_value(abies_io *io);
/* Null if the group has no such item. */
const abies_namelist_item *abies_find_namelist_item(const abies_namelist *group, const char *name,
                                                    int64_t length);

#endif
