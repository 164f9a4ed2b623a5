/* The heap behind automatic arrays and temporaries, and the ways in which generated code fails. */
#include "core/error.h"
#include "core/unwind.h"
#include "include/abies.h"

#include <stdlib.h>

void abies_stop_with(const char *message) { abies_crash(NULL, 0, "%s", message); }

void abies_out_of_memory(int64_t bytes) {
  abies_crash(NULL, 0, "out of memory: could not allocate %lld bytes", (long long)bytes);
}

void abies_fail_allocation(bool is_allocated, const char *file, int32_t line) {
  if (is_allocated)
    abies_crash(file, line, "ALLOCATE of a variable that is already allocated");
  abies_crash(file, line, "DEALLOCATE of a variable that is not allocated");
}

void *abies_push_block(void *newest, int64_t bytes) {
  if (bytes > INT64_MAX - ABIES_BLOCK_HEADER_BYTES)
    abies_out_of_memory(bytes);
  void **block = abies_heap_take(bytes + ABIES_BLOCK_HEADER_BYTES);
  *block = newest;
  abies_hold_storage((void *)block);
  return (void *)block;
}

void *abies_pop_blocks(void *newest, int32_t count) {
  for (; count > 0; --count) {
    void *older = *(void **)newest;
    abies_let_go(newest);
    free(newest);
    newest = older;
  }
  return newest;
}
