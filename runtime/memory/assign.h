/* Assignment, as the rest of the runtime uses it. */
#ifndef ABIES_MEMORY_ASSIGN_H
#define ABIES_MEMORY_ASSIGN_H

#include "core/descriptor.h"

/* Gives undefined storage the value of `from`, with no finalization and no defined assignment. */
void abies_construct(const abies_descriptor *to, const abies_descriptor *from, const char *file,
                     int line);

/* Intrinsic assignment of a derived type, one component at a time, to an object that is already
   finalized. The two sides must share no storage at any depth. */
void abies_assign_components(const abies_descriptor *to, const abies_descriptor *from,
                             const char *file, int line);

#endif
