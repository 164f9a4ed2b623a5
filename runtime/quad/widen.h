/* Operands of other types, for the functions that take them beside one of kind 16. */
#ifndef ABIES_QUAD_WIDEN_H
#define ABIES_QUAD_WIDEN_H

#include "core/descriptor.h"
#include "quad/quad.h"

#if ABIES_HAS_REAL16

/* A number of any type. */
abies_complex16 abies_widen(const void *number, int type_code);

/* Describes `array` as contiguous REAL(16) or COMPLEX(16). Returns storage to free,
   which is null if it is so already. */
void *abies_widen_array(abies_descriptor *wide, const abies_descriptor *array, int type_code,
                        const char *file, int line);

#endif
#endif
