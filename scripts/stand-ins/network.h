/* For clang-tidy, in place of the header that Abies writes for examples/device. */
#include <stdint.h>

#define CLASSIFY_ARENA_BYTES 16
void classify(const int8_t *image, int32_t *scores, void *arena);
