/* Calls the Fortran module through the header that Abies wrote for it. */
#include "statistics.h"

#include <stdio.h>

int main(void) {
  const double sample[] = {2, 4, 4, 4, 5, 5, 7, 9};
  const int32_t count = sizeof sample / sizeof *sample;
  struct statistics_MOD_summary result;
  statistics_MOD_summarize(&count, sample, &result);
  printf("mean %g, deviation %g\n", result.mean, result.deviation);
  return 0;
}
