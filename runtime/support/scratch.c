/* The heap behind automatic arrays and temporaries, and the ways in which generated code fails. */
#include "core/error.h"
#include "include/abies.h"

#include <stdlib.h>
#include <string.h>

void abies_stop_with(const char *message) { abies_crash(NULL, 0, "%s", message); }

void abies_out_of_memory(int64_t bytes) {
  abies_crash(NULL, 0, "out of memory: could not allocate %lld bytes", (long long)bytes);
}

void *abies_push_block(void *newest, int64_t bytes) {
  if (bytes > INT64_MAX - ABIES_BLOCK_HEADER_BYTES)
    abies_out_of_memory(bytes);
  void **block = abies_heap_take(bytes + ABIES_BLOCK_HEADER_BYTES);
  *block = newest;
  return (void *)block;
}

void *abies_pop_blocks(void *newest, int32_t count) {
  for (; count > 0; --count) {
    void *older = *(void **)newest;
    free(newest);
    newest = older;
  }
  return newest;
}

#if !ABIES_GNU_C
void *abies_libc_malloc(size_t bytes) { return malloc(bytes); }
void abies_libc_free(void *storage) { free(storage); }
void abies_libc_memmove(void *to, const void *from, size_t bytes) { memmove(to, from, bytes); }
void abies_libc_memset(void *to, int byte, size_t bytes) { memset(to, byte, bytes); }
#endif
