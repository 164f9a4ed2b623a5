/* malloc and free, made cheaper for small blocks where that can be done. "abies.h" includes this.
 */
#ifndef ABIES_BLOCKS_H
#define ABIES_BLOCKS_H

#include "abies_platform.h"

#if ABIES_GNU_C
#define abies_libc_malloc __builtin_malloc
#define abies_libc_free __builtin_free
#else
void *abies_libc_malloc(size_t bytes);
void abies_libc_free(void *storage);
#endif

/* It takes malloc_usable_size. */
#if defined(__linux__) && ABIES_GNU_C
#define ABIES_HAS_SPARE_BLOCKS 1
void abies_keep_spare_blocks(void);
__attribute__((__malloc__)) void *abies_take_block(size_t bytes);
void abies_release_block(void *block);
#else
#define ABIES_HAS_SPARE_BLOCKS 0
#define abies_take_block abies_libc_malloc
#define abies_release_block abies_libc_free
#endif

/* A block that is kept would hide a use after DEALLOCATE from those who look for one. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(memory_sanitizer)
#define ABIES_WATCHES_MEMORY
#endif
#endif
#if !ABIES_HAS_SPARE_BLOCKS || !defined(__OPTIMIZE__) || defined(__SANITIZE_ADDRESS__) ||          \
    defined(ABIES_WATCHES_MEMORY)
#define abies_start_heap() ((void)0)
#else
#define abies_start_heap abies_keep_spare_blocks
#endif

#endif
