/* Runs objects.f90 to its end. With an argument, it first stops it at each place in turn. */
#include "abies_guard.h"

#include <stdio.h>

void run_all(int where);
int count_blocks(void);

static void body(void *where) { run_all(*(int *)where); }

int main(int argc, char **argv) {
  (void)argv;
  int where = 0;
  abies_outcome outcome;
  /* The runtime keeps what its first call allocates. */
  abies_guard(body, &where, &outcome);
  const int kept = count_blocks();
  do {
    where += argc > 1;
    abies_guard(body, &where, &outcome);
    if (count_blocks() != kept) {
      printf("%d blocks are left at place %d\n", count_blocks() - kept, where);
      return 1;
    }
  } while (outcome.ending == ABIES_ERROR_STOPPED);
  printf("returned %d after %d stops\n", outcome.ending == ABIES_RETURNED, where ? where - 1 : 0);
  return 0;
}
