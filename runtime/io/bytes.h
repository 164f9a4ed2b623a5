/* The units, as the GNU procedures reach them. */
#ifndef ABIES_IO_BYTES_H
#define ABIES_IO_BYTES_H

#include "io/unit.h"

/* Flushes the unit, so that its descriptor shows all that was written. -1 if it is not connected.
 */
int32_t abies_descriptor_of_unit(int32_t unit);

/* These return zero, -1 at the end of the file or for a unit that is not connected, or an IOSTAT=
 * value. */
int32_t abies_get_byte(int32_t unit, char *byte);
int32_t abies_put_byte(int32_t unit, char byte);

#endif
