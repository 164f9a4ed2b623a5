/* Lists of small blocks that were freed, from which the next allocations come. Each is still a
   block of malloc's, so any code may free or reallocate it. Only the main thread of a Fortran
   program keeps any, so none is lost when a thread ends or a library is unloaded. */
#include "include/abies_blocks.h"

#if ABIES_HAS_SPARE_BLOCKS
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

/* List `k` has blocks of at least 16 * k + 8 bytes, which are the sizes that glibc makes. */
enum { STEP = 16, EXTRA = 8, LISTS = 17, LONGEST_LIST = 4096 };

typedef struct spare_lists {
  void *first[LISTS];
  int32_t length[LISTS];
  bool is_kept;
} spare_lists;

static _Thread_local spare_lists spare;

void abies_keep_spare_blocks(void) { spare.is_kept = true; }

void *abies_take_block(size_t bytes) {
  const size_t list = bytes <= STEP ? 1 : (bytes - EXTRA - 1) / STEP + 1;
  void *block = list < LISTS ? spare.first[list] : NULL;
  if (!block)
    return malloc(bytes);
  memcpy(&spare.first[list], block, sizeof block);
  --spare.length[list];
  return block;
}

void abies_release_block(void *block) {
  /* LeakSanitizer's malloc_usable_size does not take a null pointer. */
  const size_t list = block && spare.is_kept ? (malloc_usable_size(block) - EXTRA) / STEP : 0;
  if (list == 0 || list >= LISTS || spare.length[list] == LONGEST_LIST) {
    free(block);
    return;
  }
  memcpy(block, &spare.first[list], sizeof block);
  spare.first[list] = block;
  ++spare.length[list];
}
#endif
