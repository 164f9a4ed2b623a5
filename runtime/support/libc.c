/* The functions of the C library that "abies.h" calls, for a compiler that has no builtins. */
#include "include/abies.h"

#if !ABIES_GNU_C
#include <stdlib.h>
#include <string.h>

void *abies_libc_malloc(size_t bytes) { return malloc(bytes); }
void abies_libc_free(void *storage) { free(storage); }
void abies_libc_memmove(void *to, const void *from, size_t bytes) { memmove(to, from, bytes); }
void abies_libc_memset(void *to, int byte, size_t bytes) { memset(to, byte, bytes); }
#endif
