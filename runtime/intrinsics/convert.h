/* Conversion between numeric types, for the functions whose arguments may differ in type. */
#ifndef ABIES_INTRINSICS_CONVERT_H
#define ABIES_INTRINSICS_CONVERT_H

#include "core/descriptor.h"

/* The type of `x + y`, or of `x .and. y`. */
int abies_common_type(int x, int y);

/* Whether this target has the arithmetic for a numeric or logical type. */
bool abies_is_convertible(int type_code);

/* As by assignment, but never to a lower category. Logicals become zero or one. Both types are
   canonical. */
void abies_convert(void *to, int to_type, const void *from, int from_type);

/* Returns a contiguous copy of `array` in another type, to be freed by the caller. */
void *abies_converted_copy(const abies_descriptor *array, int type_code, const char *file,
                           int line);

#endif
