/* How C from MLIR's standard dialects stops. */
#include "include/abies.h"

#if __STDC_HOSTED__ && (!ABIES_GNU_C || defined(__unix__) || defined(__APPLE__) ||                 \
                        defined(_WIN32) || defined(__wasi__))
#define HAS_STANDARD_ERROR
#include <stdio.h>
#include <stdlib.h>
#endif

void abies_abort(const char *message) {
#if defined(HAS_STANDARD_ERROR)
  fflush(NULL);
  fprintf(stderr, "error: %s\n", message);
  abort();
#elif ABIES_GNU_C
  (void)message;
  __builtin_trap();
#else
  (void)message;
  for (;;) {
  }
#endif
}
