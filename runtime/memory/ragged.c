/* Arrays of arrays, which hold the masks of a WHERE inside a FORALL. */
#include "core/error.h"

#include <stdlib.h>

/* All zero while unused. */
typedef struct ABIES_MAY_ALIAS ragged_header {
  ABIES_ALIGNED(8) uint64_t flags; /* twice the rank, plus one if the buffer holds more headers */
  ABIES_SLOT(void *, buffer);
  ABIES_SLOT(int64_t *, extents);
} ragged_header;

static int64_t product(const int64_t *extents, int64_t rank) {
  int64_t count = 1;
  for (int64_t k = 0; k < rank; ++k)
    count *= extents[k] > 0 ? extents[k] : 0;
  return count;
}

/* Takes over `extents`, which came from malloc. */
void *_FortranARaggedArrayAllocate(ragged_header *header, bool holds_headers, int64_t rank,
                                   int64_t element_bytes, int64_t *extents) {
  const int64_t count = product(extents, rank);
  if (!header || rank == 0 || count == 0)
    return NULL;
  header->flags = (uint64_t)rank * 2 + holds_headers;
  header->extents = extents;
  const size_t bytes = holds_headers ? sizeof *header : (size_t)element_bytes;
  header->buffer = calloc((size_t)count, bytes ? bytes : 1);
  if (!header->buffer)
    abies_crash(NULL, 0, "out of memory for the temporaries of a FORALL");
  return header;
}

void _FortranARaggedArrayDeallocate(ragged_header *header) {
  if (!header || header->flags == 0)
    return;
  if (header->flags & 1)
    for (int64_t i = product(header->extents, (int64_t)(header->flags / 2)) - 1; i >= 0; --i)
      _FortranARaggedArrayDeallocate((ragged_header *)header->buffer + i);
  free(header->buffer);
  free(header->extents);
  *header = (ragged_header){0};
}
