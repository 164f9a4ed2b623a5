/* Counts the blocks on the heap, in a program linked with --wrap for these four functions. */
#include <stddef.h>

void *__real_malloc(size_t bytes);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t bytes);
void __real_free(void *block);

static int live;

int count_blocks(void) { return live; }

void *__wrap_malloc(size_t bytes) {
  ++live;
  return __real_malloc(bytes);
}

void *__wrap_calloc(size_t count, size_t size) {
  ++live;
  return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t bytes) {
  live += block == NULL;
  return __real_realloc(block, bytes);
}

void __wrap_free(void *block) {
  live -= block != NULL;
  __real_free(block);
}
