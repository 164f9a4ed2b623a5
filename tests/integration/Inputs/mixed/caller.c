#include "mangling.h"

#include <stdio.h>

void FC_GLOBAL(rescale, RESCALE)(const int *n, const float *a, float *x);
void FC_GLOBAL(greet, GREET)(void);

int main(void) {
  const int n = 2;
  const float a = 1.5f;
  float x[] = {2, 4};
  FC_GLOBAL(rescale, RESCALE)(&n, &a, x);
  printf("%g %g\n", x[0], x[1]);
  fflush(stdout);
  FC_GLOBAL(greet, GREET)();
  return 0;
}
