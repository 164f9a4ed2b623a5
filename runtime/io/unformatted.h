/* The length markers around the records of an unformatted sequential file. */
#ifndef ABIES_IO_UNFORMATTED_H
#define ABIES_IO_UNFORMATTED_H

#include "io/statement.h"

enum { ABIES_MARKER_BYTES = 4 };

/* Returns how many of the marker's bytes the file has. */
int64_t abies_read_marker(abies_io *io, int64_t offset, int64_t *value);

#endif
