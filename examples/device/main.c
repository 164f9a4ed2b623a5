/* Runs the network on a pattern, with no heap. */
#include "network.h"

#include <stdio.h>

static _Alignas(16) int8_t arena[CLASSIFY_ARENA_BYTES];

int main(void) {
  int8_t image[14 * 14];
  for (int pixel = 0; pixel < 14 * 14; ++pixel)
    image[pixel] = (int8_t)(pixel * 37 % 201 - 100);
  int32_t scores[4];
  classify(image, scores, arena);
  printf("%ld %ld %ld %ld\n", (long)scores[0], (long)scores[1], (long)scores[2], (long)scores[3]);
  return 0;
}
